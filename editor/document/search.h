#pragma once

#include "editor/document/reach.h"

namespace bulkhead {

/// Finds things by part of a type, trait or name, whatever the case, or by `field` or `field = value`.
/// Text in quotes must match whole.
class Search {
public:
    enum class By : std::uint8_t { Type, Trait, Name, Field };

    Search(By by, const QString& text);

    /// Of those that are in sight.
    FoundThings find(const Level& level, const Reach& reach) const;
    /// Gives what it finds another type, trait, name or value, and returns why it cannot, if it cannot.
    /// Things that `text` does not suit stay as they are.
    QString replaceAll(Level& level, const Reach& reach, const QString& text,
                       const Coordinates& coordinates) const;
    void deleteAll(Level& level, const Reach& reach) const;

private:
    bool fits(std::string_view text) const;
    bool matches(const Thing& thing, Holder holder, Roles& roles) const;
    bool hasField(const Thing& thing, const Role* role) const;
    ThingTest editable(const Reach& reach) const;
    void replaceField(Thing& thing, Holder holder, const QString& text, const Level& level, Roles& roles,
                      const Coordinates& coordinates) const;

    By by_;
    /// For a field, this is the value, and may be empty.
    QString wanted_;
    bool isWhole_ = false;
    std::string field_;
    std::optional<double> number_;
    mutable TextMap<bool> fitting_;
    /// Why the last thing was not replaced.
    mutable QString refusal_;
};

}  // namespace bulkhead
