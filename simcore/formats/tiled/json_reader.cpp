#include "simcore/formats/json_node.h"
#include "simcore/formats/tiled.h"
#include "simcore/formats/tiled/json.h"

namespace simcore::tiled {

namespace {

using json::Node;

struct Spelling {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return fmt::to_string(number); }
    std::string operator()(double number) const { return fmt::to_string(number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(const auto& /*other*/) const { return {}; }
};

std::string spelled(const Node& scalar) {
    if (!scalar.isScalar()) scalar.fail(Message("Expected {0} here.", phrase("a number or text")));
    return std::visit(Spelling(), scalar.value());
}

const char* typeOfMember(const Node& value) {
    if (!value.isScalar()) return value.isList() ? "list" : "class";
    constexpr std::array names{"bool", "int", "float", "string"};
    return names.at(value.value().index());
}

bool isPlainName(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    });
}

Element childOf(Element parent, const char* name) {
    const Element known = parent.child(name);
    return known ? known : parent.append_child(name);
}

class JsonReader {
public:
    void read(const Node& node, Element element) {
        const Nesting nesting(depth_, node);
        // It decides which keys have defaults.
        for (const char* key : {"template", "source"}) {
            if (const auto value = node.find(key)) readScalar(key, *value, element);
        }
        node.forEachMember([&](std::string_view key, const Node& value) {
            if (readSpecial(key, value, element) || readNested(key, value, element) ||
                readScalar(key, value, element))
                return;
            Element carried = element.append_child("json");
            set(carried, "key", key);
            carried.text().set(value.minified().c_str());
        });
    }

private:
    class Nesting {
    public:
        Nesting(int& depth, const Node& node) : depth_(depth) {
            if (++depth > maxTiledNesting)
                node.fail(Message("This is nested past the limit of {0} levels.", maxTiledNesting));
        }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

    private:
        int& depth_;
    };

    static bool readScalar(std::string_view key, const Node& value, Element element) {
        const JsonType type = typeOfAttribute(nameOf(element), key);
        const std::string name(key);
        if (type == JsonType::Numbers && value.isList()) {
            std::string list;
            value.forEachItem(
                [&](const Node& item) { list += (spelled(item) == "-1" ? "" : spelled(item)) + ','; });
            set(element, name.c_str(), std::string_view(list).substr(0, list.size() - 1));
            return true;
        }
        if (!value.isScalar() || !isPlainName(key)) return false;
        const Value plain = value.value();
        const auto* flag = std::get_if<bool>(&plain);
        const auto* text = std::get_if<std::string>(&plain);
        if ((flag != nullptr) != (type == JsonType::Flag) || (text != nullptr) != (type == JsonType::Text))
            return false;
        const auto defaults = jsonDefaultsOf(element);
        const auto known =
            std::ranges::find(defaults, key, &std::pair<std::string_view, std::string_view>::first);
        if (known != defaults.end() && known->second == value.minified()) return true;
        if (flag) set(element, name.c_str(), *flag ? 1 : 0);
        if (!flag) set(element, name.c_str(), std::visit(Spelling(), plain));
        return true;
    }

    bool readNested(std::string_view key, const Node& value, Element element) {
        if (value.isScalar()) return false;
        if (value.isObject() && isSingle(nameOf(element), key)) {
            read(value, element.append_child(std::string(key).c_str()));
            return true;
        }
        const auto* list = std::ranges::find_if(jsonLists, [&](const JsonList& each) {
            return each.parent == nameOf(element) && each.key == key;
        });
        if (list == jsonLists.end() || !value.isList()) return false;
        Element holder = list->wrapper ? element.append_child(list->wrapper) : element;
        value.forEachItem([&](const Node& item) { read(item, holder.append_child(list->item)); });
        return true;
    }

    bool readSpecial(std::string_view key, const Node& value, Element element) {
        const std::string_view name = nameOf(element);
        if (key == "type" && name != "object" && (isLayer(element) || !element.parent().parent()))
            return true;
        if (key == "properties" && value.isList()) {
            Element properties = element.prepend_child("properties");
            value.forEachItem(
                [&](const Node& item) { readProperty(item, properties.append_child("property")); });
        } else if (key == "layers" && (name == "map" || name == "group")) {
            value.forEachItem([&](const Node& item) { readLayer(item, element); });
        } else if (key == "xml" && value.isList()) {
            for (const std::string& text : value.texts()) appendPrinted(element, text);
        } else if (key == "text" && name == "text") {
            element.text().set(value.text().c_str());
        } else {
            return (name == "object" && readShape(key, value, element)) ||
                   ((name == "layer" || name == "chunk") && readTiles(key, value, element)) ||
                   readImage(key, value, element);
        }
        return true;
    }

    void readLayer(const Node& node, Element parent) {
        const std::string type = node.at("type").text();
        const Element layer = parent.append_child(type == "tilelayer" ? "layer" : type.c_str());
        if (!isLayer(layer) || type == "layer")
            node.at("type").fail(Message(R"("{0}" is not a kind of layer.)", type));
        read(node, layer);
    }

    static bool readShape(std::string_view key, const Node& value, Element object) {
        const std::string name(key);
        if (isBareShape(key) && value.isScalar()) {
            if (spelled(value) == "true") object.append_child(name.c_str());
            return true;
        }
        if (key != "polygon" && key != "polyline") return false;
        std::string points;
        value.forEachItem([&](const Node& point) {
            points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.at("x").number(),
                                  point.at("y").number());
        });
        set(object.append_child(name.c_str()), "points", points);
        return true;
    }

    bool readTiles(std::string_view key, const Node& value, Element element) {
        // These follow from the chunks.
        if (key == "startx" || key == "starty") return true;
        if (key != "data" && key != "chunks" && key != "encoding" && key != "compression") return false;
        Element data = nameOf(element) == "chunk" ? element : childOf(element, "data");
        if (!data.attribute("encoding") && data != element) set(data, "encoding", "csv");
        if (key == "chunks") {
            value.forEachItem([&](const Node& item) { read(item, data.append_child("chunk")); });
        } else if (key != "data") {
            if (!value.plainText().empty()) set(data, std::string(key).c_str(), value.plainText());
        } else if (value.isList()) {
            const std::string list = value.minified();
            data.text().set(list.data() + 1, list.size() - 2);
        } else {
            data.text().set(value.text().c_str());
        }
        return true;
    }

    static bool readImage(std::string_view key, const Node& value, Element element) {
        const auto* known =
            std::ranges::find(imageKeys, key, &std::pair<const char*, std::string_view>::second);
        const std::string_view name = nameOf(element);
        if (known == imageKeys.end() || (name != "tileset" && name != "tile" && name != "imagelayer"))
            return false;
        const std::string text = spelled(value);
        if (!text.empty())
            set(childOf(element, "image"), known->first,
                std::string_view(text).substr(key == "transparentcolor" && text.starts_with('#') ? 1 : 0));
        return true;
    }

    /// Also for an item of a list, which has no name.
    void readProperty(const Node& node, Element property) {
        for (const char* key : {"name", "type", "propertytype"}) {
            const auto value = node.find(key);
            if (value && (key != std::string_view("type") || value->text() != "string"))
                set(property, key, value->text());
        }
        if (const auto value = node.find("value")) readValue(*value, property);
    }

    void readValue(const Node& value, Element property) {
        const Nesting nesting(depth_, value);
        if (value.isList()) {
            value.forEachItem([&](const Node& item) { readProperty(item, property.append_child("item")); });
        } else if (value.isObject()) {
            value.forEachMember([&](std::string_view name, const Node& each) {
                const Element member = childOf(property, "properties").append_child("property");
                set(member, "name", name);
                if (const std::string_view type = typeOfMember(each); type != "string")
                    set(member, "type", type);
                readValue(each, member);
            });
        } else if (value.isScalar()) {
            set(property, "value", spelled(value));
        }
    }

    int depth_ = 0;
};

}  // namespace

void readJson(std::string_view text, Element root) {
    const json::Document document(text);
    const Node node = document.root();
    const auto type = node.isObject() ? node.find("type") : std::nullopt;
    const bool isOne = type ? type->isScalar() && spelled(*type) == nameOf(root)
                            : node.isObject() && (nameOf(root) != "map" || node.find("layers"));
    if (!isOne) node.fail(Message("This is not a Tiled {0}.", nameOf(root)));
    JsonReader().read(node, root);
}

}  // namespace simcore::tiled
