#pragma once

#include <tuple>

#include "simcore/reflect/description.h"

namespace simcore {

struct ActionInfo {
    std::string name{};
    std::string label{};
    std::string help{};
    std::vector<FieldInfo> parameters{};
};

/// What a level knows of a piece of code that objects can run: its fields and actions.
struct Behaviour {
    virtual ~Behaviour() = default;

    std::string name;
    std::vector<FieldInfo> fields;
    std::vector<FieldInfo> readings;
    std::vector<ActionInfo> actions;
};

/// A method `void T::method(Context&, parameters...)` that can be called with named values.
template <class T, class Context>
class Method {
public:
    /// `description.parameters` has one entry for each parameter after the context. Their types are
    /// deduced; one that gives no `initial` of that type is required.
    template <class Pointer>
    Method(Pointer method, ActionInfo description) : info(std::move(description)) {
        bind(method, signature(method));
    }

    /// `arguments` must have been checked against `info.parameters`.
    void call(T& object, Context& context, const Fields& arguments) const {
        call_(object, context, info.parameters, arguments);
    }

    ActionInfo info;

private:
    template <class Base, class... Parameters>
    static std::tuple<std::decay_t<Parameters>...> signature(void (Base::* /*method*/)(Context&,
                                                                                       Parameters...)) {
        return {};
    }

    template <class Pointer, class... Parameters>
    void bind(Pointer method, const std::tuple<Parameters...>& /*types*/) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            (deduce<Parameters>(info.parameters.at(I)), ...);
            call_ = [method](T& object, Context& context, [[maybe_unused]] FieldList parameters,
                             [[maybe_unused]] const Fields& arguments) {
                (object.*method)(context, argument<Parameters>(parameters[I], arguments)...);
            };
        }(std::index_sequence_for<Parameters...>());
    }

    template <class P>
    static void deduce(FieldInfo& parameter) {
        const Value zero = toValue(P{}, parameter);
        if (parameter.initial.index() == zero.index()) return;
        parameter.initial = zero;
        parameter.required = true;
    }

    template <class P>
    static P argument(const FieldInfo& parameter, const Fields& arguments) {
        const Value* given = arguments.find(parameter.name);
        return fromValue<P>(given ? *given : parameter.initial, parameter);
    }

    std::function<void(T&, Context&, FieldList, const Fields&)> call_;
};

}  // namespace simcore
