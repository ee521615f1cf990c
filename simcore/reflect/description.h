#pragma once

#include <algorithm>
#include <functional>
#include <type_traits>

#include "simcore/reflect/field.h"

namespace simcore {

template <class M>
Value toValue(const M& member, const FieldInfo& field) {
    if constexpr (std::is_enum_v<M> && !std::is_same_v<M, ObjectId>) {
        return field.choices.at(static_cast<std::size_t>(member));
    } else if constexpr (std::is_integral_v<M> && !std::is_same_v<M, bool>) {
        return static_cast<std::int64_t>(member);
    } else if constexpr (std::is_floating_point_v<M>) {
        return static_cast<double>(member);
    } else {
        return member;
    }
}

/// `value` must have passed `field.check`.
template <class M>
M fromValue(const Value& value, const FieldInfo& field) {
    if constexpr (std::is_enum_v<M> && !std::is_same_v<M, ObjectId>) {
        return static_cast<M>(std::ranges::find(field.choices, std::get<std::string>(value)) -
                              field.choices.begin());
    } else if constexpr (std::is_integral_v<M> && !std::is_same_v<M, bool>) {
        return static_cast<M>(std::get<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<M>) {
        return static_cast<M>(std::get<double>(value));
    } else {
        return std::get<M>(value);
    }
}

template <class T>
class Description;

template <class T>
const Description<T>& described();

/// The fields of a plain struct, stated once. Types and defaults are taken from the members themselves.
///
///     static Description<Door> describe() {
///         return Description<Door>().field(&Door::isOpen, {.name = "open", .label = "Open"});
///     }
template <class T>
class Description {
public:
    /// `member` is a pointer to a member, or a generic lambda that returns a reference into a `T`.
    template <class Member>
    Description& field(Member member, FieldInfo info) {
        using M = std::remove_cvref_t<std::invoke_result_t<Member, T&>>;
        const T defaults{};
        info.initial = toValue(std::invoke(member, defaults), info);
        fields_.push_back(std::move(info));
        access_.push_back({[member](const T& object, const FieldInfo& self) {
                               return toValue(std::invoke(member, object), self);
                           },
                           [member](T& object, const FieldInfo& self, const Value& value) {
                               std::invoke(member, object) = fromValue<M>(value, self);
                           }});
        return *this;
    }

    /// Adds the fields of a described base of `T`.
    template <class Base>
    Description& inherit() {
        for (std::size_t i = 0; i < described<Base>().fields_.size(); ++i) {
            fields_.push_back(described<Base>().fields_[i]);
            access_.push_back({described<Base>().access_[i].get, described<Base>().access_[i].set});
        }
        return *this;
    }

    FieldList fields() const { return fields_; }

    /// Sets the members that `values` names. They must have been checked; other names are passed over.
    void assign(T& object, const Fields& values) const {
        for (std::size_t i = 0; i < fields_.size(); ++i) {
            if (const Value* value = values.find(fields_[i].name)) access_[i].set(object, fields_[i], *value);
        }
    }
    T make(const Fields& values) const {
        T object{};
        assign(object, values);
        return object;
    }

    Fields values(const T& object) const {
        Fields all;
        for (std::size_t i = 0; i < fields_.size(); ++i)
            all.set(fields_[i].name, access_[i].get(object, fields_[i]));
        return all;
    }
    /// The values that a file needs: those that are required or not the default.
    Fields statedValues(const T& object) const {
        Fields stated = values(object);
        for (const FieldInfo& info : fields_) {
            if (!info.required && *stated.find(info.name) == info.initial) stated.erase(info.name);
        }
        return stated;
    }

private:
    template <class Other>
    friend class Description;

    struct Access {
        std::function<Value(const T&, const FieldInfo&)> get;
        std::function<void(T&, const FieldInfo&, const Value&)> set;
    };

    std::vector<FieldInfo> fields_;
    std::vector<Access> access_;
};

template <class T>
const Description<T>& described() {
    static const Description<T> description = T::describe();
    return description;
}

}  // namespace simcore
