#include "simcore/contacts/engine.h"

#include "simcore/contacts/stage.h"
#include "simcore/contacts/touches.h"

namespace simcore {

struct Engine::Inner {
    Stage::Kit kit;
    std::optional<Stage::Parts> parts;
    std::optional<Stage> stage;
    /// That of the bodies which the stage was made from.
    std::uint64_t edition = 0;
    ContactReader reader;
    TouchTracker tracker;
};

namespace {

/// Enough that nothing moves by more than a thin window is thick.
int passesFor(Stage& stage, float seconds) {
    constexpr float longestMove = 0.08F;
    float fastest = 0;
    for (const Stage::Player& player : stage.players())
        fastest = std::max(fastest, player.body->getLinearVelocity().length2());
    return std::max(
        1, static_cast<int>(std::ceil(std::min(std::sqrt(fastest), topSpeed) * seconds / longestMove)));
}

/// The acceleration of a spring with damping, along the floor.
btVector3 pullOn(const Body& body, const btVector3& goal) {
    constexpr float strongest = 45;
    const btVector3 wanted = ((goal - body.pose.getOrigin()) * 40 - body.velocity * 11) * btVector3(1, 1, 0);
    return wanted * (strongest / std::max(strongest, wanted.length()));
}

}  // namespace

Engine::Engine() = default;
Engine::~Engine() = default;

void Engine::forget() {
    if (inner_) inner_->stage.reset();
}

const Engine::Outcome& Engine::step(Bodies& bodies, Surroundings& surroundings, float seconds,
                                    bool followsMotion) {
    if (!inner_) inner_ = std::make_unique<Inner>();
    if (std::exchange(inner_->edition, bodies.edition_) != bodies.edition_) forget();
    // A new world cannot start from the last step's impulses, so it works longer at its first.
    const int iterations = inner_->stage ? 10 : 24;
    if (!inner_->stage) inner_->stage.emplace(inner_->kit, inner_->parts.emplace(), bodies, surroundings);
    inner_->stage->getSolverInfo().m_numIterations = iterations;
    outcome_.happenings.clear();
    outcome_.blows.clear();
    outcome_.lost.clear();
    inner_->stage->loadAround(bodies, seconds);
    const int passes = passesFor(*inner_->stage, seconds);
    const float each = seconds / static_cast<float>(passes);
    for (int pass = 0; pass < passes; ++pass) {
        runPass(bodies, surroundings, each);
        inner_->reader.read(inner_->kit.dispatcher);
        inner_->tracker.update(bodies.touches_.edit(), inner_->reader,
                               {each * static_cast<float>(pass), each, followsMotion}, outcome_.happenings);
        sumDamage(bodies);
    }
    bodies.counts_ = inner_->reader.counts();
    writeBack(bodies);
    applyDamage(bodies, seconds);
    dropLost(bodies, surroundings);
    return outcome_;
}

void Engine::runPass(Bodies& bodies, Surroundings& surroundings, float seconds) {
    for (Stage::Player& player : inner_->stage->players()) {
        btRigidBody& rigid = *player.body;
        if (const float speed = rigid.getLinearVelocity().length(); speed > topSpeed)
            rigid.setLinearVelocity(rigid.getLinearVelocity() * (topSpeed / speed));
        player.actor.velocity = rigid.getLinearVelocity();
        player.actor.spin = rigid.getAngularVelocity();
        if (!rigid.isActive()) continue;
        const Assembly& assembly = *bodies.all()[player.actor.assembly];
        const Body& body = assembly.bodies[player.actor.body];
        rigid.applyCentralForce(surroundings.forceOn(body));
        if (assembly.heldAt)
            rigid.applyCentralForce(pullOn(assembly.bodies.front(), *assembly.heldAt) * body.mass);
    }
    inner_->stage->stepSimulation(seconds, 0);
}

void Engine::sumDamage(const Bodies& bodies) {
    // The solver may put all of a flat landing on a few points, so those of one merged contact share alike.
    std::map<std::uint32_t, std::pair<float, float>> totals;
    for (const ContactReader::Kept& contact : inner_->reader.kept()) {
        if (!inner_->tracker.damages(contact.merged)) continue;
        totals[contact.merged].first += contact.point->getAppliedImpulse();
        ++totals[contact.merged].second;
    }
    if (totals.empty()) return;
    for (const ContactReader::Kept& contact : inner_->reader.kept()) {
        if (!inner_->tracker.damages(contact.merged)) continue;
        const float impulse = totals[contact.merged].first / totals[contact.merged].second;
        for (const auto& [object, child] : {std::pair{contact.manifold->getBody0(), contact.point->m_index0},
                                            {contact.manifold->getBody1(), contact.point->m_index1}}) {
            const Actor& actor = Actor::of(object);
            if (actor.obstacle && actor.obstacle->owner != ObjectId::None)
                outcome_.blows[actor.obstacle->owner] += impulse;
            if (actor.obstacle || bodies.all()[actor.assembly]->attachments->empty()) continue;
            std::vector<float>& impulses = impulses_[actor.assembly];
            impulses.resize(bodies.all()[actor.assembly]->parts->size());
            impulses[actor.firstPart + actor.placeOf(child)] += impulse;
        }
    }
}

void Engine::writeBack(Bodies& bodies) {
    for (const Stage::Player& player : inner_->stage->players()) {
        const btRigidBody& rigid = *player.body;
        if (!rigid.isActive() && bodies.all()[player.actor.assembly]->bodies[player.actor.body].isAsleep)
            continue;
        Assembly& assembly = bodies.assemblies_.edit()[player.actor.assembly].edit();

        Body& body = assembly.bodies[player.actor.body];
        body.pose = rigid.getWorldTransform();
        body.velocity = rigid.getLinearVelocity();
        body.spin = rigid.getAngularVelocity();
        body.isAsleep = !rigid.isActive();
        body.stillFor = rigid.getDeactivationTime();
        constexpr float noticeable = 0.2F;
        assembly.hasMoved = assembly.hasMoved || body.velocity.length() > noticeable;
    }
    // All that are awake are on the stage.
    std::vector<int>& awake = bodies.awake_.overwrite();
    awake.clear();
    for (const Stage::Player& player : inner_->stage->players()) {
        if (player.actor.body == 0 && bodies.all()[player.actor.assembly]->isAwake())
            awake.push_back(player.actor.assembly);
    }
    std::ranges::sort(awake);
    if (awake.empty()) bodies.noteChange();
}

void Engine::applyDamage(Bodies& bodies, float seconds) {
    for (auto& [index, impulses] : std::exchange(impulses_, {})) {
        Assembly& assembly = bodies.assemblies_.edit()[index].edit();
        const std::optional<int> broken = spreadDamage(assembly, std::move(impulses));
        if (!broken) continue;
        const Part& part = (*assembly.parts)[(*assembly.attachments)[*broken].one];
        const Happening breaking{Happening::Kind::Break, seconds,   assembly.poseOf(part).getOrigin(),
                                 part.material,          part.mass, topSpeed};
        Heap heap;
        heap.add(assembly, [](const Part&) { return false; });
        const std::vector<Assembly> pieces = heap.assemble();
        if (pieces.size() > 1 || pieces.front().bodies.size() > assembly.bodies.size())
            outcome_.happenings.push_back(breaking);
        assembly = pieces.front();
        for (const Assembly& piece : std::span(pieces).subspan(1))
            bodies.assemblies_.edit().emplace_back(piece);
        bodies.noteChange();
    }
}

void Engine::dropLost(Bodies& bodies, const Surroundings& surroundings) {
    const auto isLost = [&](const Cow<Assembly>& assembly) {
        return assembly->hasMoved && surroundings.isLost(assembly->bodies.front());
    };
    const auto holdsLost = [&](const Stage::Player& player) {
        return isLost(bodies.all()[player.actor.assembly]);
    };
    // Only those on the stage have moved. A piece that has just broken off is on the next.
    if (std::ranges::none_of(inner_->stage->players(), holdsLost)) return;
    std::erase_if(bodies.assemblies_.edit(), [&](const Cow<Assembly>& assembly) {
        if (!isLost(assembly)) return false;
        for (const Part& part : *assembly->parts) {
            if (part.carriesOwner) outcome_.lost.push_back(part.owner);
        }
        return true;
    });
    bodies.noteChange();
}

}  // namespace simcore
