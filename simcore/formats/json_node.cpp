#include "simcore/formats/json_node.h"

#include <nlohmann/json.hpp>

#include "simcore/base/text.h"
#include "simcore/level/coordinates.h"

namespace simcore::json {
namespace {

/// simdjson does not say where a document goes wrong. This slower parser does.
[[noreturn]] void failWithSyntaxError(std::string_view text, simdjson::error_code code) {
    try {
        if (code != simdjson::DEPTH_ERROR) {
            std::ignore = nlohmann::json::parse(text, [](int, auto, auto&) { return false; });
        }
    } catch (const nlohmann::json::parse_error& error) {
        const std::size_t offset = std::min(error.byte - 1, text.size());
        const Place place = Place::at(text, offset);
        if (offset == text.size()) fail(Message("The file ends too early. It may have been cut off."), place);
        if (text.substr(offset).starts_with("<<<<<<<"))
            fail(Message("The file has an unresolved merge conflict."), place);
        const std::string_view cause = error.what();
        fail(Message("This is not valid JSON: {0}.", cause.substr(cause.find(" - ") + 3, 160)), place);
    } catch (const nlohmann::json::exception& error) {
        fail(Message("This is not valid JSON: {0}.", std::string_view(error.what()).substr(0, 160)));
    }
    fail(Message("This is not valid JSON: {0}", simdjson::error_message(code)));
}

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

}  // namespace

Document::Document(std::string_view text)
    : text_(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)) {
    if (const auto code = parser_.parse(text_).get(root_)) failWithSyntaxError(text_, code);
}

Node Document::root() const {
    return {this, root_, nullptr, {}, 0};
}

Place Document::placeOf(const std::string& pointer) const {
    simdjson::ondemand::parser parser;
    auto document = parser.iterate(text_);
    std::string_view token;
    if (document.at_pointer(pointer).raw_json_token().get(token) != simdjson::SUCCESS)
        return {.line = 1, .column = 1};
    return Place::at(text_, token.data() - text_.data());
}

std::optional<Node> Node::find(std::string_view key) const {
    simdjson::dom::element child;
    if (as<simdjson::dom::object>("{...}").at_key(key).get(child) != simdjson::SUCCESS) return std::nullopt;
    return Node(document_, child, this, key, 0);
}

Node Node::at(std::string_view key) const {
    const std::optional<Node> child = find(key);
    if (!child) fail(Message(R"("{0}" is missing.)", key));
    return *child;
}

void Node::allowKeys(std::initializer_list<std::string_view> keys) const {
    std::uint64_t seen = 0;
    forEachMember([&](std::string_view key, const Node& member) {
        const auto* known = std::ranges::find(keys, key);
        if (known == keys.end()) member.fail(unknownName("key", key, Names(keys.begin(), keys.end())));
        const std::uint64_t flag = std::uint64_t{1} << static_cast<unsigned>(known - keys.begin());
        if (seen & flag) member.fail(Message(R"("{0}" is given twice.)", key));
        seen |= flag;
    });
}

std::string Node::text() const {
    if (!isObject()) return std::string(plainText());
    const std::string_view encoded = at("latin1").plainText();
    std::string bytes;
    for (std::size_t i = 0; i < encoded.size(); ++i) {
        const auto lead = static_cast<unsigned char>(encoded[i]);
        if (lead > 0xC3) fail(Message("This text has a letter that is not one byte."));
        bytes += lead < 0x80 ? encoded[i] : static_cast<char>(lead << 6U | (encoded[++i] & 0x3F));
    }
    return bytes;
}

Names Node::texts() const {
    Names names;
    forEachItem([&](const Node& item) { names.push_back(item.text()); });
    return names;
}

int Node::integer(int min, int max) const {
    const auto whole = as<std::int64_t>("a whole number");
    if (whole < min || whole > max) fail(Message("Expected a number from {0} to {1} here.", min, max));
    return static_cast<int>(whole);
}

void Node::requireLength(std::size_t length) const {
    if (as<simdjson::dom::array>("[...]").size() != length)
        fail(Message("Expected a list of {0} here.", length));
}

template <std::size_t N>
std::array<int, N> Node::integers() const {
    requireLength(N);
    std::array<int, N> numbers{};
    forEachItem([&](const Node& item) {
        numbers[item.index_] = item.integer(-Coordinates::largest, Coordinates::largest);
    });
    return numbers;
}
template std::array<int, 2> Node::integers() const;
template std::array<int, 3> Node::integers() const;

Vec2 Node::vector() const {
    requireLength(2);
    Vec2 result;
    forEachItem([&](const Node& item) { (item.index_ == 0 ? result.x : result.y) = item.number(); });
    return result;
}

std::uint64_t Node::hexadecimal() const {
    const auto number = parseNumber<std::uint64_t>(plainText(), 16);
    if (!number) fail(Message("Expected up to 16 hexadecimal digits here."));
    return *number;
}

Value Node::value() const {
    if (element_.is_bool()) return as<bool>("true or false");
    if (element_.is_int64()) return as<std::int64_t>("a whole number");
    if (element_.is_number()) return number();
    if (element_.is_array()) return texts();
    if (isObject()) {
        if (const auto pair = find("vector")) return pair->vector();
        if (const auto id = find("object")) return static_cast<ObjectId>(id->hexadecimal());
        if (const auto tile = find("tile")) {
            const auto [x, y, z] = tile->integers<3>();
            return Cell{x, y, z};
        }
    }
    return text();
}

Fields Node::fields() const {
    Fields result;
    // A list of pairs, where a name is not UTF-8.
    if (!isObject()) {
        forEachItem([&](const Node& pair) { result.set(pair.at("name").text(), pair.at("value").value()); });
        return result;
    }
    forEachMember([&](std::string_view key, const Node& member) {
        if (result.find(key)) member.fail(Message(R"("{0}" is given twice.)", key));
        result.set(key, member.value());
    });
    return result;
}

Variables Node::variables() const {
    Variables result;
    forEachItem([&](const Node& pair) {
        pair.requireLength(2);
        Variable& variable = result.emplace_back();
        pair.forEachItem(
            [&](const Node& item) { (item.index_ == 0 ? variable.name : variable.bytes) = item.text(); });
    });
    return result;
}

Fields Node::checked(FieldList fields, std::initializer_list<std::string_view> others) const {
    Fields values;
    forEachMember([&](std::string_view key, const Node& member) {
        if (isAmong(key, others)) return;
        if (values.find(key)) member.fail(Message(R"("{0}" is given twice.)", key));
        auto fitting = checkField(fields, key, member.value());
        if (!fitting) member.fail(fitting.error());
        values.set(key, std::move(*fitting));
    });
    if (const auto complete = checkFields(fields, values); !complete) fail(complete.error());
    return values;
}

std::string Node::pointer() const {
    if (!parent_) return {};
    if (!parent_->isObject()) return fmt::format("{}/{}", parent_->pointer(), index_);
    std::string result = parent_->pointer() + '/';
    for (const char c : key_) {
        if (c == '~' || c == '/') {
            result += c == '~' ? "~0" : "~1";
        } else {
            result += c;
        }
    }
    return result;
}

void Node::fail(Message message) const {
    simcore::fail(std::move(message), document_->placeOf(pointer()));
}

}  // namespace simcore::json
