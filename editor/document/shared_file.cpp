#include "editor/document/shared_file.h"

namespace bulkhead {

bool SharedFile::isEdited(const Catalogue& shared) const {
    return !shared.file.empty() && shared != *onDisk_ &&
           std::ranges::none_of(superseded_, [&](const Shared& old) { return *old == shared; });
}

Catalogue SharedFile::toWrite(Catalogue shared, const Catalogue& present) const {
    for (const CatalogueList* list : CatalogueList::all()) {
        for (const CatalogueEntry* entry : list->own(present)) {
            if (!list->find(shared, entry->name) && !deleted_.contains({list->key, entry->name}))
                list->edit(shared, entry->name, entry);
        }
    }
    return shared;
}

}  // namespace bulkhead
