#pragma once

#include <LinearMath/btTransform.h>
#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "simcore/base/cow.h"
#include "simcore/reflect/value.h"

namespace simcore {

// Lengths are in metres from the level's north-west corner, with z up from the floor of the lowest deck.
inline constexpr float cellMetres = 2;

inline Cell cellAround(const btVector3& point) {
    const auto index = [](float metres) { return static_cast<int>(std::floor(metres / cellMetres)); };
    return {index(point.x()), index(point.y()), index(point.z())};
}

struct Part {
    /// A cylinder's axis is its own z.
    enum class Shape : std::uint8_t { Box, Cylinder, Ball };

    std::uint64_t id = 0;
    /// The level's object that it comes from.
    ObjectId owner = ObjectId::None;
    /// Whether that object goes where this part goes.
    bool carriesOwner = true;
    Shape shape = Shape::Box;
    btVector3 halfSize{0.5, 0.5, 0.5};
    float mass = 1;
    /// Its place in the level's list of materials.
    std::uint16_t material = 0;
    std::uint32_t colour = 0;
    /// Its object's sprite does not show its size or place.
    bool isShaped = false;
    /// New parts are attached to those that they touch and that have the same number here, unless it is 0.
    std::uint64_t construction = 0;
    /// It turns about its own z, on what it is attached to.
    bool hasAxle = false;
    /// The damage that breaks one of its attachments, in N s.
    float strength = 1;
    /// In its body's frame, or in the level's while it has no body.
    btTransform pose = btTransform::getIdentity();
    int body = 0;
};

struct Attachment {
    /// Places among the parts. The first is the one that turns, if either does.
    int one = 0;
    int other = 0;
    bool isAxle = false;
    float strength = 1;
    float damage = 0;
    /// For an axle: the frame of the first part, in that of the other.
    btTransform axle = btTransform::getIdentity();
};

/// Parts that move as one. Its frame is at their centre of mass, along their principal axes.
struct Body {
    btTransform pose = btTransform::getIdentity();
    btVector3 velocity{0, 0, 0};
    btVector3 spin{0, 0, 0};
    bool isAsleep = true;
    float stillFor = 0;

    /// That of its first part.
    std::uint64_t id = 0;
    float mass = 0;
    btVector3 inertia{0, 0, 0};
    /// Of a sphere that holds it.
    float radius = 0;
    /// What the wind acts on, in square metres.
    float area = 0;
};

/// Bodies that axles hold together.
struct Assembly {
    Cow<std::vector<Part>> parts;
    Cow<std::vector<Attachment>> attachments;
    std::vector<Body> bodies;
    bool hasMoved = false;
    /// Where a hand pulls its first body.
    std::optional<btVector3> heldAt;

    bool isAwake() const { return !std::ranges::all_of(bodies, &Body::isAsleep); }
    bool has(ObjectId owner) const { return std::ranges::contains(*parts, owner, &Part::owner); }
    btTransform poseOf(const Part& part) const { return bodies[part.body].pose * part.pose; }
    void wake();
};

/// Parts in the level's frame, on their way to becoming assemblies.
class Heap {
public:
    /// At rest, and attached to the parts of its construction that it touches.
    void add(const Part& part);
    /// All but the parts that `drops` picks and the attachments that are broken.
    void add(const Assembly& assembly, const std::function<bool(const Part&)>& drops);
    /// One for each set of parts that hang together. They are asleep if all their parts were at rest.
    std::vector<Assembly> assemble() const;

private:
    struct Piece {
        Part part;
        /// The body that it was in.
        Body from;
        bool hadMoved = false;
    };

    Body bodyOf(std::span<const int> members) const;

    std::vector<Piece> pieces_;
    std::vector<Attachment> attachments_;
};

/// Shares out the impulse on each part among its attachments. Each takes half of its share, and passes the
/// rest on to the part beyond it. Returns the place of one that is now broken, if any is.
std::optional<int> spreadDamage(Assembly& assembly, std::vector<float> impulses);

}  // namespace simcore
