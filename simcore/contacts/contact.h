#pragma once

#include "simcore/contacts/assembly.h"

namespace simcore {

/// Contacts with the same key are merged into one.
struct ContactKey {
    /// Bodies' ids. Each window and door counts as a body, and so does all the rest of the station that faces
    /// one way.
    std::uint64_t one = 0;
    std::uint64_t other = 0;
    /// Of the two parts.
    std::uint32_t materials = 0;
    friend auto operator<=>(const ContactKey&, const ContactKey&) = default;
};

/// A merged contact, for as long as it lasts.
struct Touch {
    ContactKey key;
    btVector3 point{0, 0, 0};
    /// Towards the first body.
    btVector3 normal{0, 0, 1};
    /// Of the part that is heard: the lighter one.
    std::uint16_t material = 0;
    float mass = 0;
    /// In m/s; 0 while it does not.
    float slide = 0;
    float roll = 0;
    /// In seconds.
    float age = 0;
    float missedFor = 0;
    float sinceImpact = 1;
    /// How fast the two came together when it began.
    float firstSpeed = 0;
};

/// Of the last step.
struct ContactCounts {
    int raw = 0;
    int kept = 0;
    int merged = 0;
};

/// Something that a step did.
struct Happening {
    enum class Kind : std::uint8_t { Impact, Slide, Roll, Break };

    Kind kind = Kind::Impact;
    /// Since the start of the step.
    float seconds = 0;
    btVector3 point{0, 0, 0};
    std::uint16_t material = 0;
    float mass = 0;
    float speed = 0;
};

}  // namespace simcore
