#include "simcore/formats/json_text.h"

#include <simdjson.h>

namespace simcore::json {
namespace {

bool isUtf8(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }) ||
           simdjson::validate_utf8(bytes);
}

struct ValueText {
    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::int64_t value) const { return fmt::to_string(value); }
    /// Always with a point or an exponent, so that it is read back as a float.
    std::string operator()(double value) const {
        const std::string digits = fmt::to_string(value);
        return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
    }
    std::string operator()(const std::string& value) const { return text(value); }
    std::string operator()(Vec2 value) const {
        return fmt::format(R"({{"vector": [{}, {}]}})", value.x, value.y);
    }
    std::string operator()(Cell value) const {
        return fmt::format(R"({{"tile": [{}, {}, {}]}})", value.x, value.y, value.z);
    }
    std::string operator()(ObjectId value) const {
        return fmt::format(R"({{"object": "{}"}})", toText(value));
    }
    std::string operator()(const Names& names) const {
        Builder list = Builder::list();
        for (const std::string& name : names) list.item(text(name));
        return list.finish();
    }
};

}  // namespace

std::string text(std::string_view bytes) {
    const bool asLatin1 = !isUtf8(bytes);
    std::string quoted;
    quoted.reserve(bytes.size() + 2);
    quoted += asLatin1 ? R"({"latin1": ")" : "\"";
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '\n' || c == '\t') {
            quoted += c == '\n' ? "\\n" : "\\t";
        } else if (byte < 0x20 || (asLatin1 && byte >= 0x80)) {
            quoted += fmt::format("\\u{:04x}", byte);
        } else {
            if (c == '"' || c == '\\') quoted += '\\';
            quoted += c;
        }
    }
    quoted += asLatin1 ? "\"}" : "\"";
    return quoted;
}

bool isJson(std::string_view text) {
    simdjson::dom::parser parser;
    return parser.parse(text.data(), text.size()).error() == simdjson::SUCCESS;
}

std::string of(const Value& value) {
    return std::visit(ValueText(), value);
}

std::string of(const Fields& fields) {
    if (!std::ranges::all_of(fields, isUtf8, &Fields::Entry::first)) {
        Builder pairs = Builder::list();
        for (const auto& [name, value] : fields) {
            pairs.item(Builder::object().member("name", text(name)).member("value", of(value)).finish());
        }
        return pairs.finish();
    }
    Builder object = Builder::object();
    for (const auto& [name, value] : fields) object.member(name, of(value));
    return object.finish();
}

std::string of(const Variables& variables) {
    Builder list = Builder::list();
    for (const auto& [name, bytes] : variables) {
        list.item(Builder::list().item(text(name)).item(text(bytes)).finish());
    }
    return list.finish();
}

void Builder::breakLine(int depth) {
    text_.append("\n").append(depth, ' ');
}

Builder& Builder::item(std::string_view json) {
    if (text_.size() > 1) text_ += depth_ < 0 ? ", " : ",";
    if (depth_ >= 0) breakLine(depth_ + 1);
    text_ += json;
    return *this;
}

Builder& Builder::member(std::string_view key, std::string_view json) {
    item(text(key)).text_.append(": ").append(json);
    return *this;
}

Builder& Builder::memberUnlessEmpty(std::string_view key, std::string_view json) {
    return json == "[]" || json == "{}" ? *this : member(key, json);
}

std::string Builder::finish() {
    if (depth_ >= 0 && text_.size() > 1) breakLine(depth_);
    text_ += close_;
    return std::move(text_);
}

}  // namespace simcore::json
