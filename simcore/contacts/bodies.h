#pragma once

#include <set>

#include "simcore/base/cell_set.h"
#include "simcore/contacts/contact.h"

namespace simcore {

/// All that is loose in a world, as plain state. It is a value: a copy is cheap, and may go to another
/// thread.
class Bodies {
public:
    std::span<const Cow<Assembly>> all() const { return *assemblies_; }
    /// In order of key.
    std::span<const Touch> touches() const { return *touches_; }
    const ContactCounts& counts() const { return counts_; }
    /// Their places in `all`, rising.
    std::span<const int> awake() const { return *awake_; }
    bool isAnyAwake() const { return !awake_->empty(); }
    int awakeCount() const { return static_cast<int>(awake_->size()); }

    /// Takes out the parts of those objects, and puts these in, whose poses are in the level's frame. A new
    /// assembly sleeps if `rests` holds of it.
    void replace(const std::set<ObjectId>& gone, std::span<const Part> added,
                 const std::function<bool(const Assembly&)>& rests);
    void wakeIf(const std::function<bool(const Assembly&)>& test);
    /// Wakes those that reach to within a cell of any of these.
    void wakeNear(const CellSet& cells);
    /// Wakes and changes each assembly that has a part of that object.
    void change(ObjectId owner, const std::function<void(Assembly&)>& edit);

    std::size_t bytes() const;
    void hashInto(Hasher& hasher) const;

private:
    friend class Engine;

    /// After any change that the engine has not made itself.
    void noteChange();

    Cow<std::vector<Cow<Assembly>>> assemblies_;
    Cow<std::vector<Touch>> touches_;
    ContactCounts counts_;
    Cow<std::vector<int>> awake_;
    std::uint64_t edition_ = 0;
};

}  // namespace simcore
