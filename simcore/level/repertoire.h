#pragma once

#include "simcore/level/level.h"

namespace simcore {

/// What the targets of a level's tracks are, and what each can do.
class Repertoire {
public:
    struct Target {
        /// Empty for the station, and for an object that is gone.
        std::optional<Object> object;
        const ObjectType* type = nullptr;
        bool isGone = false;
        /// Those of its code, and then those that the catalogue declares for it.
        std::vector<ActionInfo> actions;

        /// Null if it has none of that name.
        const ActionInfo* find(std::string_view action) const;
        /// Why the cue cannot fire, if it cannot.
        std::optional<Message> problemOf(const Cue& cue, Extent size) const;
    };

    Repertoire() = default;
    explicit Repertoire(const Level& level) { follow(level); }
    /// Keeps what it knows, if only measures have changed.
    void follow(const Level& level);

    /// For the station, or the target of one of the tracks.
    const Target& of(ObjectId target) const { return targets_.at(target); }

    /// Whether the target has no problem with any cue of the measure. The answer is remembered.
    bool canPlay(ObjectId target, const Cow<Measure>& measure);

private:
    Level level_;
    /// Each holds its measure, so that no other gets its address.
    std::map<std::pair<const Measure*, ObjectId>, std::pair<Cow<Measure>, bool>> verdicts_;
    std::map<ObjectId, Target> targets_;
};

/// `arguments` as the action takes them, or why it cannot in a level of that size.
std::expected<Fields, Message> checkArguments(const ActionInfo& info, const Fields& arguments, Extent size);

}  // namespace simcore
