#include "simcore/world/station_actions.h"

#include <cmath>

#include "simcore/world/devices/machine.h"

namespace simcore {
namespace {

const Device& listenerOf(const StationContext& context) {
    if (!context.listener) fail(Message("There is no listener. Place one, or use put_listener."));
    return *context.listener;
}

}  // namespace

void StationActions::breach(StationContext& context, Cell at) {
    Level& level = context.level;
    for (const Object& barrier : context.roles.barriersAt(level, at))
        level.objects.remove(barrier.id, barrier.cell);
    for (const Face face : allFaces) {
        for (const Object& barrier : context.roles.barriersAt(level, neighbour(at, face))) {
            if (context.roles.of(barrier).closedFaces() == bit(opposite(face)))
                level.objects.remove(barrier.id, barrier.cell);
        }
    }
    const bool sealedBelow = context.roles.ofTile(level.tileAt(at)).kind->sealedBelow;
    level.setTile(at, {.top = {.type = sealedBelow ? "breach" : "open_space"}});
}

void StationActions::place(StationContext& context, const std::string& type, Cell at) {
    const Catalogue& catalogue = *context.level.catalogue;
    const ObjectType* known = catalogue.find(&Catalogue::objects, type);
    if (!known) fail(unknownName("type", type, catalogue.names(&Catalogue::objects)));
    if (context.air.passageAt(at).medium == Medium::Solid && !known->behaviour.empty()) {
        fail(Message("A device cannot be placed inside a wall."));
    }
    auto fields = checkFields(catalogue.fieldsOf(*known), context.action.fields);
    if (!fields) fail(fields.error());
    context.level.addObject(context.newId, at, {.type = type, .fields = std::move(*fields)});
}

void StationActions::remove(StationContext& context, const std::string& type, Cell at) {
    const std::span<const Object> stack = context.level.objects.at(at);
    std::vector<Object> kept(stack.begin(), stack.end());
    const auto matches = [&](const Object& object) {
        return object.thing.type == type || context.roles.of(object).role.type->name == type;
    };
    if (std::erase_if(kept, matches) == 0) fail(Message(R"(There is no "{0}" on that tile.)", type));
    context.level.objects.setStack(at, kept);
}

void StationActions::setTile(StationContext& context, const std::string& type, Cell at) {
    const Catalogue& catalogue = *context.level.catalogue;
    if (!catalogue.find(&Catalogue::tiles, type))
        fail(unknownName("tile", type, catalogue.names(&Catalogue::tiles)));
    context.level.setTile(at, {.top = {.type = type}});
}

void StationActions::spark(StationContext& context, Cell at) {
    context.fire.spark(at);
    context.changesAir = true;
}

void StationActions::putListener(StationContext& context, Cell at) {
    if (context.air.passageAt(at).medium == Medium::Solid) fail(Message("Nobody can stand inside a wall."));
    if (context.listener) {
        context.level.objects.move(context.listener->id, context.listener->cell, at);
    } else {
        context.level.addObject(context.newId, at, {.type = "listener"});
    }
}

void StationActions::walk(StationContext& context, Face direction) {
    const ObjectId listener = listenerOf(context).id;
    context.callsOn = {.name = "step",
                       .target = listener,
                       .arguments = {{"direction", toValue(direction, directionField())}}};
}

void StationActions::checkAmbience(StationContext& context) {
    listenerOf(context);
    context.checksAmbience = true;
}

void StationActions::addGas(StationContext& context, Cell at, Gas gas, double moles, double temperature) {
    if (context.air.passageAt(at).medium == Medium::Solid)
        fail(Message("Gas cannot be added inside a wall."));
    GasSpec spec{.temperature = temperature};
    spec.moles[static_cast<std::size_t>(gas)] = moles;
    context.ledger.added += context.air.add(at, spec.mixture());
    context.changesAir = true;
}

void StationActions::playSound(StationContext& context, const std::string& clip, double volume,
                               double semitones) {
    context.sound = {.kind = EventKind::Sound,
                     .name = "play_sound",
                     .clip = clip,
                     .volume = volume,
                     .pitch = std::exp2(semitones / 12)};
}

void StationActions::clearBullets(StationContext& context) {
    context.bullets.clear();
}

const std::vector<Method<StationActions, StationContext>>& StationActions::all() {
    static const auto actions = []() -> std::vector<Method<StationActions, StationContext>> {
        const FieldInfo at{.name = "at", .label = "Tile"};
        const FieldInfo type{.name = "type", .label = "Type", .refersTo = "objects"};
        const FieldInfo kind{.name = "type", .label = "Type", .refersTo = "tiles"};
        const FieldInfo gas = gasField("");
        const FieldInfo moles{.name = "moles", .label = "Amount", .unit = "mol", .min = 0, .max = maxMoles};
        return {
            {&StationActions::breach,
             {.name = "breach",
              .label = "Breach",
              .help = "Opens a cell, and whatever sealed it, to the outside.",
              .parameters = {at}}},
            {&StationActions::place,
             {.name = "place",
              .label = "Place",
              .help = "Adds an object. Its fields are further keys.",
              .parameters = {type, at}}},
            {&StationActions::remove,
             {.name = "remove",
              .label = "Remove",
              .help = "Takes the objects of a type off a tile.",
              .parameters = {type, at}}},
            {&StationActions::setTile,
             {.name = "set_tile",
              .label = "Set tile",
              .help = "Lays a tile, as when a breach is mended.",
              .parameters = {kind, at}}},
            {&StationActions::spark,
             {.name = "spark",
              .label = "Spark",
              .help = "Lights a cell that holds volatiles and oxygen.",
              .parameters = {at}}},
            {&StationActions::putListener,
             {.name = "put_listener",
              .label = "Put the listener",
              .help = "Moves the listener to a tile, or makes one there.",
              .parameters = {at}}},
            {&StationActions::walk,
             {.name = "walk",
              .label = "Walk",
              .help = "Has the listener take a step, if the way is free.",
              .parameters = {directionField()}}},
            {&StationActions::checkAmbience,
             {.name = "check_ambience",
              .label = "Check now",
              .help = "Picks the listener's ambience without waiting for the period."}},
            {&StationActions::addGas,
             {.name = "add_gas",
              .label = "Add gas",
              .help = "Puts gas into a cell.",
              .parameters = {at, gas, moles, described<GasSpec>().fields().back()}}},
            {&StationActions::playSound,
             {"play_sound",
              "Play sound",
              "Plays a clip, which is heard everywhere.",
              {{.name = std::string(clipParameter),
                .label = "Clip",
                .textKind = TextKind::Sound,
                .initial = std::string("builtin:kick")},
               {.name = "volume", .label = "Loudness", .min = 0, .max = 4, .initial = 1.0},
               {.name = "semitones",
                .label = "Pitch",
                .unit = "semitones",
                .min = -48,
                .max = 48,
                .initial = 0.0}}}},
            {&StationActions::clearBullets,
             {"clear_bullets", "Clear bullets", "Takes away all that are in flight."}},
        };
    }();
    return actions;
}

const Method<StationActions, StationContext>* StationActions::find(std::string_view name) {
    const auto found =
        std::ranges::find(all(), name, [](const auto& method) { return std::string_view(method.info.name); });
    return found == all().end() ? nullptr : &*found;
}

}  // namespace simcore
