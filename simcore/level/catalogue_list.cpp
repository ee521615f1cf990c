#include "simcore/level/catalogue_list.h"

namespace simcore {

namespace {

template <class Entry>
class ListOf : public CatalogueList {
public:
    ListOf(std::vector<Entry> Catalogue::* list, const char* key, const char* label)
        : CatalogueList(key, label), list_(list) {}

    FieldList fields() const override { return described<Entry>().fields(); }
    Fields values(const CatalogueEntry& entry) const override {
        return described<Entry>().values(static_cast<const Entry&>(entry));
    }
    bool areEqual(const CatalogueEntry& one, const CatalogueEntry& other) const override {
        return static_cast<const Entry&>(one) == static_cast<const Entry&>(other);
    }
    void assign(CatalogueEntry& entry, const Fields& values) const override {
        described<Entry>().assign(static_cast<Entry&>(entry), values);
    }
    Names names(const Catalogue& catalogue) const override { return catalogue.names(list_); }
    const CatalogueEntry* find(const Catalogue& catalogue, std::string_view name) const override {
        return catalogue.find(list_, name);
    }
    std::vector<const CatalogueEntry*> own(const Catalogue& catalogue) const override {
        std::vector<const CatalogueEntry*> entries;
        for (const Entry& entry : catalogue.*list_) entries.push_back(&entry);
        return entries;
    }
    CatalogueEntry& edit(Catalogue& catalogue, const std::string& name,
                         const CatalogueEntry* model) const override {
        std::vector<Entry>& entries = catalogue.*list_;
        if (const auto found = std::ranges::find(entries, name, &Entry::name); found != entries.end())
            return *found;
        entries.push_back(model ? static_cast<const Entry&>(*model) : Entry());
        entries.back().name = name;
        return entries.back();
    }
    void erase(Catalogue& catalogue, std::string_view name) const override {
        std::erase_if(catalogue.*list_, [&](const Entry& entry) { return entry.name == name; });
    }

private:
    std::vector<Entry> Catalogue::* list_;
};

}  // namespace

std::span<const CatalogueList* const> CatalogueList::all() {
    static const ListOf mixtures(&Catalogue::mixtures, "mixtures", "Mixture");
    static const ListOf traits(&Catalogue::traits, "traits", "Trait");
    static const ListOf tiles(&Catalogue::tiles, "tiles", "Tile kind");
    static const ListOf objects(&Catalogue::objects, "objects", "Object type");
    static const ListOf ambience(&Catalogue::ambience, "ambience", "Ambience config");
    static const ListOf actions(&Catalogue::actions, "actions", "Game action");
    static const ListOf audioMaterials(&Catalogue::audioMaterials, "audio_materials", "Audio material");
    static const ListOf materials(&Catalogue::materials, "materials", "Material");
    static const std::array<const CatalogueList*, 8> lists{&audioMaterials, &materials, &mixtures, &traits,
                                                           &tiles,          &objects,   &ambience, &actions};
    return lists;
}

const CatalogueList& CatalogueList::named(std::string_view key) {
    return **std::ranges::find(all(), key, &CatalogueList::key);
}

}  // namespace simcore
