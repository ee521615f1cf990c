#pragma once

#include <optional>
#include <simdjson.h>

#include "simcore/level/thing.h"

namespace simcore::json {

class Node;

class Document {
public:
    /// Throws a placed `Failure` unless `text` is JSON.
    explicit Document(std::string_view text);
    Node root() const;
    /// Where the value with this JSON pointer starts.
    Place placeOf(const std::string& pointer) const;

private:
    simdjson::padded_string text_;
    simdjson::dom::parser parser_;
    simdjson::dom::element root_;
};

/// A value in a document. Asking it for what it is not throws a `Failure` with its line and column.
/// A node refers to its parent, so it must not outlive that.
class Node {
public:
    std::optional<Node> find(std::string_view key) const;
    Node at(std::string_view key) const;

    /// Calls `visit(key, value)`.
    template <class Visit>
    void forEachMember(Visit&& visit) const {
        for (const auto member : as<simdjson::dom::object>("{...}")) {
            visit(member.key, Node(document_, member.value, this, member.key, 0));
        }
    }
    template <class Visit>
    void forEachItem(Visit&& visit) const {
        std::size_t index = 0;
        for (const auto item : as<simdjson::dom::array>("[...]"))
            visit(Node(document_, item, this, {}, index++));
    }
    /// The same for the list under `key`, if there is one.
    template <class Visit>
    void forEachItemOf(std::string_view key, Visit&& visit) const {
        if (const auto list = find(key)) list->forEachItem(visit);
    }
    /// Refuses any other key, so that nothing in a file is dropped unseen.
    void allowKeys(std::initializer_list<std::string_view> keys) const;

    bool isObject() const { return element_.is_object(); }
    bool isList() const { return element_.is_array(); }
    /// Text, a number, true or false.
    bool isScalar() const { return !isObject() && !isList() && !element_.is_null(); }
    /// As JSON with no blanks.
    std::string minified() const { return simdjson::minify(element_); }
    std::string_view plainText() const { return as<std::string_view>("text"); }
    /// Text, or any bytes in the form `{"latin1": "..."}`.
    std::string text() const;
    Names texts() const;
    int integer(int min, int max) const;
    double number() const { return as<double>("a number"); }
    /// A list of exactly `N` coordinates.
    template <std::size_t N>
    std::array<int, N> integers() const;
    Vec2 vector() const;
    std::uint64_t hexadecimal() const;
    Value value() const;
    /// Each member as a value, unchecked.
    Fields fields() const;
    Variables variables() const;
    /// Each member but the `others`, checked against `fields`.
    Fields checked(FieldList fields, std::initializer_list<std::string_view> others = {}) const;

    template <class T>
    T read(std::initializer_list<std::string_view> others = {}) const {
        return described<T>().make(checked(described<T>().fields(), others));
    }

    [[noreturn]] void fail(Message message) const;

private:
    friend class Document;
    Node(const Document* document, simdjson::dom::element element, const Node* parent, std::string_view key,
         std::size_t index)
        : document_(document), element_(element), parent_(parent), key_(key), index_(index) {}

    template <class T>
    T as(const char* what) const {
        T result{};
        if (element_.get(result) != simdjson::SUCCESS) fail(Message("Expected {0} here.", phrase(what)));
        return result;
    }
    void requireLength(std::size_t length) const;
    std::string pointer() const;

    const Document* document_;
    simdjson::dom::element element_;
    const Node* parent_;
    std::string_view key_;
    std::size_t index_;
};

}  // namespace simcore::json
