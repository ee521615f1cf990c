#include "simcore/formats/tiled/xml.h"

#include <cmath>
#include <simdjson.h>

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/json.h"

namespace simcore::tiled {

namespace {

constexpr unsigned parsing =
    pugi::parse_default | pugi::parse_comments | pugi::parse_doctype | pugi::parse_ws_pcdata_single;

/// Calls `visit(node, depth)` without recursion.
template <class Visit>
void forEachUnder(Element root, Visit visit) {
    struct Walker : pugi::xml_tree_walker {
        explicit Walker(Visit& given) : each(given) {}
        bool for_each(Element& node) override {
            each(node, depth());
            return true;
        }
        Visit& each;
    } walker(visit);
    root.traverse(walker);
}

/// Takes the blank out of " />", which Tiled does not write.
class Printer : public pugi::xml_writer {
public:
    Printer(std::string& text, bool withCrLf) : text_(text), withCrLf_(withCrLf) {}

    void write(const void* data, std::size_t size) override {
        for (std::string_view rest(static_cast<const char*>(data), size); !rest.empty();) {
            const std::size_t end = rest.find('\n');
            text_ += rest.substr(0, end);
            if (end == std::string_view::npos) return;
            if (text_.ends_with(" />")) text_.erase(text_.size() - 3, 1);
            text_ += withCrLf_ ? "\r\n" : "\n";
            rest.remove_prefix(end + 1);
        }
    }

private:
    std::string& text_;
    bool withCrLf_;
};

}  // namespace

void Source::parseXml(const char* root) {
    std::optional<std::size_t> conflict;
    for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        lineStarts_.push_back(end + 1);
        if (!conflict && text_[end + 1] == '<' && text_.compare(end + 1, 8, "<<<<<<< ") == 0)
            conflict = end + 1;
    }
    const bool isWhole = trimmed(text_).ends_with(fmt::format("</{}>", root));
    const auto lastTag = static_cast<std::ptrdiff_t>(text_.rfind('>'));
    const pugi::xml_parse_result result = document_.load_buffer_inplace(text_.data(), text_.size(), parsing);
    if (result) return;
    if (conflict)
        simcore::fail(Message("The file has an unresolved merge conflict."),
                      placeAt(static_cast<std::ptrdiff_t>(*conflict)));
    if (!isWhole && result.offset >= lastTag)
        simcore::fail(Message("The file ends too early. It may have been cut off."), placeAt(result.offset));
    simcore::fail(Message("This is not valid XML: {0}.", result.description()), placeAt(result.offset));
}

Place Source::placeAt(std::ptrdiff_t offset) const {
    const auto at = static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(offset, 0));
    const auto next = std::ranges::upper_bound(lineStarts_, at);
    return {.line = static_cast<int>(next - lineStarts_.begin()),
            .column = static_cast<int>(at - next[-1] + 1)};
}

void Source::release(Element element) const {
    // A place in JSON is found by counting the elements before it.
    if (!isJson_) element.parent().remove_child(element);
}

Source::Source(std::string text, const char* root, bool isJson) : text_(std::move(text)), isJson_(isJson) {
    if (isJson) readJson(text_, document_.append_child(root));
    if (!isJson) parseXml(root);
    if (nameOf(this->root()) != root) fail(this->root(), Message("This is not a Tiled {0}.", root));
    checkNesting(this->root());
}

void Source::checkNesting(Element element, int depth) const {
    if (depth > maxTiledNesting)
        fail(element, Message("This is nested past the limit of {0} levels.", maxTiledNesting));

    const bool skipsObjects = nameOf(element) == "objectgroup" && nameOf(element.parent()) != "tile";
    for (Element child = element.first_child(); child; child = child.next_sibling()) {
        if (!skipsObjects || nameOf(child) != "object") checkNesting(child, depth + 1);
    }
}

int Source::integer(Element element, const char* name, int min, int max, std::optional<int> fallback) const {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (!attribute && fallback) return *fallback;
    if (!attribute) fail(element, Message(R"("{0}" is missing.)", name));
    const std::optional<int> number = parseNumber<int>(trimmed(attribute.value()));
    if (!number || *number < min || *number > max)
        fail(element, Message(R"("{0}" must be a whole number from {1} to {2}.)", name, min, max));
    return *number;
}

double Source::real(Element element, const char* name, double fallback) const {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (!attribute) return fallback;
    constexpr int largest = 1'000'000'000;
    const std::optional<double> number = parseNumber<double>(trimmed(attribute.value()));
    if (!number || std::isnan(*number) || std::abs(*number) > largest)
        fail(element, Message(R"("{0}" must be a number from {1} to {2}.)", name, -largest, largest));
    return *number;
}

void Source::fail(Element element, Message message) const {
    if (isJson_) simcore::fail(std::move(message), placeInJson(text_, element));
    // The offset is that of the name, just past the bracket.
    simcore::fail(std::move(message), placeAt(element.offset_debug() - 1));
}

bool isJsonFile(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".json" || extension == ".tmj" || extension == ".tsj" || extension == ".tj";
}

bool isLayer(Element element) {
    const std::string_view name = nameOf(element);
    return name == "layer" || name == "objectgroup" || name == "group" || name == "imagelayer";
}

Element propertyOf(Element owner, const char* name) {
    return owner.child("properties").find_child_by_attribute("property", "name", name);
}

void addProperty(Element owner, std::string_view type, std::string_view name, std::string_view value) {
    Element properties = owner.child("properties");
    if (!properties) properties = owner.prepend_child("properties");
    Element property = properties.append_child("property");
    add(property, "name", name);
    if (type != "string") add(property, "type", type);
    // Only an attribute can hold a carriage return.
    if (value.contains('\n') && !value.contains('\r')) {
        property.text().set(value.data(), value.size());
    } else {
        add(property, "value", value);
    }
}

void add(Element element, const char* name, std::string_view value) {
    element.append_attribute(name).set_value(value.empty() ? "" : value.data(), value.size());
}

void set(Element element, const char* name, std::string_view value) {
    pugi::xml_attribute attribute = element.attribute(name);
    (attribute ? attribute : element.append_attribute(name))
        .set_value(value.empty() ? "" : value.data(), value.size());
}

void set(Element element, const char* name, std::int64_t value) {
    const fmt::format_int digits(value);
    set(element, name, std::string_view(digits.data(), digits.size()));
}

bool isXmlText(std::string_view text) {
    const auto isControl = [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; };
    return std::ranges::none_of(text, isControl) && simdjson::validate_utf8(text);
}

void printInto(std::string& text, Element node, bool withCrLf, unsigned depth) {
    Printer printer(text, withCrLf);
    node.print(printer, " ", pugi::format_indent, pugi::encoding_utf8, depth);
}

std::string print(Element node, bool withCrLf) {
    std::string text;
    printInto(text, node, withCrLf, 0);
    return text;
}

Element appendPrinted(Element parent, std::string_view text) {
    pugi::xml_document own;
    if (!own.load_buffer(text.data(), text.size(), parsing | pugi::parse_fragment, pugi::encoding_utf8))
        return {};
    bool isTooDeep = false;
    forEachUnder(own, [&](Element, int depth) { isTooDeep = isTooDeep || depth >= maxTiledNesting; });
    return isTooDeep ? Element() : parent.append_copy(own.first_child());
}

std::string rebased(std::string_view path, const std::filesystem::path& from,
                    const std::filesystem::path& to) {
    // With a colon it is a URL, one of Tiled's own resources, or on a Windows drive.
    if (path.empty() || path.starts_with('/') || path.contains(":/")) return std::string(path);
    return pathFrom(to, wholePath(from, path));
}

void rebase(Element root, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (from / "" == to / "") return;
    const auto visit = [&](Element node, int /*depth*/) {
        const std::string_view name = nameOf(node);
        const char* holder = "source";
        if (name == "object") holder = "template";
        if (name == "export") holder = "target";
        if (name == "property" || name == "item") holder = textOf(node, "type") == "file" ? "value" : "";
        if (node.attribute(holder)) set(node, holder, rebased(textOf(node, holder), from, to));
    };
    visit(root, 0);
    forEachUnder(root, visit);
}

}  // namespace simcore::tiled
