#pragma once

#include "simcore/level/catalogue.h"

namespace simcore {

/// One of a catalogue's lists, for code that treats them all alike. Entries must be of its own kind.
class CatalogueList {
public:
    CatalogueList(std::string key, std::string label) : key(std::move(key)), label(std::move(label)) {}
    virtual ~CatalogueList() = default;

    /// Each comes after those that it refers to.
    static std::span<const CatalogueList* const> all();
    static const CatalogueList& named(std::string_view key);

    virtual FieldList fields() const = 0;
    virtual Fields values(const CatalogueEntry& entry) const = 0;
    virtual bool areEqual(const CatalogueEntry& one, const CatalogueEntry& other) const = 0;
    virtual void assign(CatalogueEntry& entry, const Fields& values) const = 0;

    /// These two look in its bases too.
    virtual Names names(const Catalogue& catalogue) const = 0;
    virtual const CatalogueEntry* find(const Catalogue& catalogue, std::string_view name) const = 0;

    virtual std::vector<const CatalogueEntry*> own(const Catalogue& catalogue) const = 0;
    /// The catalogue's own entry of that name. If it has none, one is added: a copy of `model`, or a blank.
    virtual CatalogueEntry& edit(Catalogue& catalogue, const std::string& name,
                                 const CatalogueEntry* model) const = 0;
    virtual void erase(Catalogue& catalogue, std::string_view name) const = 0;

    bool owns(const Catalogue& catalogue, std::string_view name) const {
        return std::ranges::contains(own(catalogue), name, &CatalogueEntry::name);
    }

    const std::string key;
    /// For one entry.
    const std::string label;
};

}  // namespace simcore
