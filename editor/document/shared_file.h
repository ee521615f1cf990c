#pragma once

#include <set>

#include "editor/document/text.h"
#include "simcore/level/catalogue_list.h"

namespace bulkhead {

/// What a document knows of its shared catalogue's file. Undo can bring back any earlier catalogue, and other
/// levels rely on that file, so this decides what may be written to it.
class SharedFile {
public:
    using Shared = std::shared_ptr<const Catalogue>;

    explicit SharedFile(Shared read) : onDisk_(std::move(read)) {}

    /// As it was last read or written.
    const Catalogue& onDisk() const { return *onDisk_; }
    void noteWritten(Shared written) { onDisk_ = std::move(written); }
    /// Going back to the one before is then no change to the file.
    void noteRead(Shared read) { superseded_.push_back(std::exchange(onDisk_, std::move(read))); }
    void noteDeleted(const CatalogueList& list, const std::string& name) { deleted_.emplace(list.key, name); }

    bool isEdited(const Catalogue& shared) const;
    /// `shared`, with each entry of `present` that it lacks and that the user did not delete.
    Catalogue toWrite(Catalogue shared, const Catalogue& present) const;

private:
    Shared onDisk_;
    std::vector<Shared> superseded_;
    std::set<std::pair<std::string, std::string>> deleted_;
};

}  // namespace bulkhead
