#pragma once

#include "simcore/level/thing.h"

// Writes JSON with the line breaks that the native format needs, which no JSON library lets one choose.
// `json::Node` reads each of these forms back.
namespace simcore::json {

/// Bytes that are not UTF-8 become `{"latin1": "..."}`, with one letter for each byte.
std::string text(std::string_view bytes);
bool isJson(std::string_view text);
std::string of(const Value& value);
std::string of(const Fields& fields);
std::string of(const Variables& variables);

/// Builds an object or a list, on one line or with an entry to a line.
class Builder {
public:
    static Builder object() { return {'{', '}', -1}; }
    static Builder list() { return {'[', ']', -1}; }
    /// `depth` is how far the opening line is indented.
    static Builder tallObject(int depth) { return {'{', '}', depth}; }
    static Builder tallList(int depth) { return {'[', ']', depth}; }

    Builder& item(std::string_view json);
    Builder& member(std::string_view key, std::string_view json);
    /// Leaves out an empty list or object.
    Builder& memberUnlessEmpty(std::string_view key, std::string_view json);
    /// The values of a described struct that are not its defaults, in the order of its description.
    template <class T>
    Builder& members(const T& object) {
        const Fields values = described<T>().statedValues(object);
        for (const FieldInfo& field : described<T>().fields()) {
            if (const Value* value = values.find(field.name)) member(field.name, of(*value));
        }
        return *this;
    }

    std::string finish();

private:
    Builder(char open, char close, int depth) : text_(1, open), close_(close), depth_(depth) {}
    void breakLine(int depth);

    std::string text_;
    char close_;
    int depth_;
};

}  // namespace simcore::json
