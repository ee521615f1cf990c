#pragma once

#include <filesystem>
#include <optional>
#include <pugixml.hpp>

#include "simcore/base/message.h"

namespace simcore::tiled {

using Element = pugi::xml_node;

/// A Tiled file as a tree of XML. A JSON file is turned into the same tree, so that all else is written once.
/// Asking for what is not there throws a `Failure` with its line and column.
class Source {
public:
    /// `root` is `map`, `tileset` or `template`.
    Source(std::string text, const char* root, bool isJson);

    pugi::xml_document& document() { return document_; }
    Element root() const { return document_.document_element(); }

    int integer(Element element, const char* name, int min, int max, std::optional<int> fallback = {}) const;
    double real(Element element, const char* name, double fallback = 0) const;
    [[noreturn]] void fail(Element element, Message message) const;
    /// The constructor has done this for all but objects, of which few have anything nested.
    void checkNesting(Element element, int depth = 0) const;
    /// For an element that has been read, so that a large map is not in memory twice.
    void release(Element element) const;

private:
    void parseXml(const char* root);
    Place placeAt(std::ptrdiff_t offset) const;

    /// XML is parsed where it lies, which changes it.
    std::string text_;
    std::vector<std::uint32_t> lineStarts_{0};
    bool isJson_;
    pugi::xml_document document_;
};

bool isJsonFile(const std::filesystem::path& path);

inline std::string_view nameOf(Element element) {
    return element.name();
}
inline std::string_view textOf(Element element, const char* attribute) {
    return element.attribute(attribute).value();
}
bool isLayer(Element element);
/// The element of a property. Null if there is none.
Element propertyOf(Element owner, const char* name);
void addProperty(Element owner, std::string_view type, std::string_view name, std::string_view value);

/// Adds the attribute if it is not there.
void set(Element element, const char* name, std::string_view value);
void set(Element element, const char* name, std::int64_t value);
/// Quicker, for an attribute that is not there.
void add(Element element, const char* name, std::string_view value);
/// Whether XML can hold it.
bool isXmlText(std::string_view text);

/// Laid out as Tiled does.
std::string print(Element node, bool withCrLf = false);
/// Appends it, set in by `depth`.
void printInto(std::string& text, Element node, bool withCrLf, unsigned depth);
/// What `print` gave, as the last child of `parent`. Null if it is not XML.
Element appendPrinted(Element parent, std::string_view text);

/// A path that started from one folder, as it is seen from another.
std::string rebased(std::string_view path, const std::filesystem::path& from,
                    const std::filesystem::path& to);
/// The same for each path in a tree.
void rebase(Element root, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace simcore::tiled
