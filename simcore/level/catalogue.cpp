#include "simcore/level/catalogue.h"

#include <cmath>

#include "simcore/level/catalogue_list.h"

namespace simcore {
namespace {

template <class Entry>
Description<Entry> describeEntry() {
    return Description<Entry>()
        .field(&Entry::name,
               {.name = "name", .label = "Name", .help = "What files call it.", .required = true})
        .field(&Entry::label, {.name = "label", .label = "Label", .help = "What the editor calls it."})
        .field(&Entry::help, {.name = "help", .label = "Help", .help = "Its tooltip."})
        .field(&Entry::colour,
               {.name = "colour", .label = "Colour", .help = "As #rrggbb.", .textKind = TextKind::Colour})
        .field(&Entry::formerly, {.name = "formerly",
                                  .label = "Former names",
                                  .help = "Levels that use one of these get this entry."});
}

template <class Entry>
Description<Entry> describeDrawnEntry() {
    return describeEntry<Entry>()
        .field(&Entry::sprite,
               {.name = "sprite",
                .label = "Sprite",
                .help = "A built-in picture, or an image of your own, which is stored in the catalogue.",
                .textKind = TextKind::Picture})
        .field(
            &Entry::traits,
            {.name = "traits", .label = "Traits", .help = "Those that each one has.", .refersTo = "traits"});
}

}  // namespace

Description<TileKind> TileKind::describe() {
    return describeDrawnEntry<TileKind>()
        .field(&TileKind::medium, {.name = "holds",
                                   .label = "Holds",
                                   .help = "Air of its own, none, or that of the outside.",
                                   .choices = {"air", "solid", "outside"}})
        .field(&TileKind::sealedBelow, {.name = "sealed_below",
                                        .label = "Sealed below",
                                        .help = "Whether it stops air from the deck below."})
        .field(&TileKind::gas, {.name = "gas",
                                .label = "Starting gas",
                                .help = "The name of a mixture.",
                                .refersTo = "mixtures"})
        .field(&TileKind::material, {.name = "material",
                                     .label = "Material",
                                     .help = "How bodies grip and bounce on it.",
                                     .refersTo = "materials"})
        .field(&TileKind::bearsBodies, {.name = "bears_bodies",
                                        .label = "Bears bodies",
                                        .help = "Where it does not, as in space, they drift."})
        .field(&TileKind::seeThrough,
               {.name = "see_through",
                .label = "See-through",
                .help = "Cameras see through such a wall, or through such a floor to the next deck."})
        .field(
            &TileKind::isUnderfloor,
            {.name = "underfloor", .label = "Underfloor", .help = "Bare plating, with no floor laid on it."});
}

Description<ObjectType> ObjectType::describe() {
    return describeDrawnEntry<ObjectType>()
        .field(&ObjectType::group, {.name = "group", .label = "Group", .help = "Its heading in the palette."})
        .field(&ObjectType::height, {.name = "height",
                                     .label = "Height",
                                     .help = "Higher types are drawn over lower ones.",
                                     .min = 0,
                                     .max = 100})
        .field(&ObjectType::barrier, {.name = "barrier",
                                      .label = "Stops air",
                                      .help = "Across its whole cell, or at the face that it faces.",
                                      .choices = {"none", "cell", "face"}})
        .field(&ObjectType::plumbing,
               {.name = "plumbing",
                .label = "Plumbing",
                .help = "How it joins pipes.",
                .choices = {"none", "pipe", "single", "tank", "inline", "branch", "cross"}})
        .field(
            &ObjectType::isOpaque,
            {.name = "opaque", .label = "Opaque", .help = "Cameras cannot see past it while it is closed."})
        .field(&ObjectType::coversFloor, {.name = "covers_floor",
                                          .label = "Covers floor",
                                          .help = "The underfloor beneath it does not count as bare."})
        .field(&ObjectType::hasFront, {.name = "has_front",
                                       .label = "Has a front",
                                       .help = "Its facing turns when a selection is turned."})
        .field(&ObjectType::holdsItems, {.name = "holds_items",
                                         .label = "Holds items",
                                         .help = "Items can be stored in it, as in a locker or bag."})
        .field(&ObjectType::stopsBodies, {.name = "stops_bodies",
                                          .label = "Stops bodies",
                                          .help = "If it stops air, whether it stops people too."})
        .field(&ObjectType::mayStack,
               {.name = "may_stack", .label = "May stack", .help = "Two alike on one tile are no mistake."})
        .field(&ObjectType::isMob,
               {.name = "mob", .label = "Mob", .help = "A living thing, which cameras can track."})
        .field(&ObjectType::takesPipes, {.name = "takes_pipes",
                                         .label = "Takes pipes",
                                         .help = "Pipes may end at it, though no gas flows through it."})
        .field(
            &ObjectType::behaviour,
            {.name = "behaviour", .label = "Behaviour", .help = "The device that it is in a running world."});
}

Description<Trait> Trait::describe() {
    return describeEntry<Trait>();
}

Description<NamedMixture> NamedMixture::describe() {
    Description<NamedMixture> description = describeEntry<NamedMixture>();
    const FieldList gasFields = described<GasSpec>().fields();
    for (int gas = 0; gas < gasCount; ++gas) {
        description.field([gas](auto& mixture) -> auto& { return mixture.gas.moles[gas]; }, gasFields[gas]);
    }
    return description.field([](auto& mixture) -> auto& { return mixture.gas.temperature; },
                             gasFields.back());
}

Description<AmbienceConfig> AmbienceConfig::describe() {
    using Config = AmbienceConfig;
    return describeEntry<Config>()
        .field(&Config::isEnabled,
               {.name = "enabled", .label = "Enabled", .help = "One that is not never plays."})
        .field(&Config::traits, {.name = "traits",
                                 .label = "Trigger traits",
                                 .help = "One of these must be near the listener.",
                                 .refersTo = "traits"})
        .field(&Config::clips, {.name = "clips",
                                .label = "Clips",
                                .help = "One of these is played, at random.",
                                .textKind = TextKind::Sound})
        .field(&Config::tiles, {.name = "required_tiles",
                                .label = "Required tiles",
                                .help = "The listener must stand on one of these, if there are any.",
                                .refersTo = "tiles"})
        .field(&Config::needsUnderfloor,
               {.name = "underfloor_not_covered",
                .label = "Bare underfloor",
                .help = "The listener must stand on plating with no window or grille."})
        .field(&Config::onlyMainStation, {.name = "main_station_only",
                                          .label = "Main station only",
                                          .help = "Not where the trait off_station is."})
        .field(
            &Config::onlyTileChecks,
            {.name = "tile_checks_only", .label = "Tile checks only", .help = "No trait needs to be near."})
        .field(&Config::priority,
               {.name = "priority",
                .label = "Priority",
                .help = "Of those that trigger, the highest plays at least four times in five.",
                .min = -1000,
                .max = 1000});
}

Description<Material> Material::describe() {
    return describeEntry<Material>()
        .field(&Material::friction, {.name = "friction",
                                     .label = "Friction",
                                     .help = "A contact has the mean of its two materials'.",
                                     .min = 0,
                                     .max = 2})
        .field(&Material::bounce,
               {.name = "bounce",
                .label = "Bounce",
                .help = "The share of its speed that an impact gives back; the mean again.",
                .min = 0,
                .max = 1})
        .field(&Material::sound, {.name = "sound",
                                  .label = "Sounds like",
                                  .help = "Its audio material.",
                                  .refersTo = "audio_materials"});
}

Description<AudioMaterial> AudioMaterial::describe() {
    const auto sound = [](const char* name, const char* label, const char* help) {
        return FieldInfo{.name = name, .label = label, .help = help, .textKind = TextKind::Sound};
    };
    return describeEntry<AudioMaterial>()
        .field(&AudioMaterial::impacts,
               sound("impacts", "Impacts", "One of these is played, and never the same twice running."))
        .field(&AudioMaterial::lowImpacts,
               sound("low_impacts", "Low impacts", "These take their place for heavy parts."))
        .field(&AudioMaterial::lowBelow, {.name = "low_below",
                                          .label = "Low below",
                                          .help = "The pitch below which the low impacts are played.",
                                          .min = 0,
                                          .max = 4})
        .field(&AudioMaterial::slide, sound("slide", "Slide", "It loops while a part slides."))
        .field(&AudioMaterial::roll, sound("roll", "Roll", "It loops while a round part rolls."))
        .field(&AudioMaterial::plainMass,
               {.name = "plain_mass",
                .label = "Plain mass",
                .help = "A part of this mass has pitch 1. One 32 times as heavy sounds an octave lower.",
                .unit = "kg",
                .min = 0.01,
                .max = 1e6})
        .field(&AudioMaterial::volume, {.name = "volume", .label = "Loudness", .min = 0, .max = 4});
}

double AudioMaterial::pitchFor(double mass) const {
    return std::clamp(std::pow(plainMass / mass, 0.2), 0.25, 4.0);
}

Description<GameAction> GameAction::describe() {
    return describeEntry<GameAction>()
        .field(&GameAction::types, {.name = "types",
                                    .label = "Only for",
                                    .help = "The object types that have it. With none, every track has.",
                                    .refersTo = "objects"})
        .field(&GameAction::clip,
               {.name = "clip",
                .label = "Sound",
                .help = "Stands in for it when it fires. A parameter named pitch transposes it from note 60, "
                        "and one named velocity sets its loudness.",
                .textKind = TextKind::Sound});
}

Description<Placement> Placement::describe() {
    return Description<Placement>()
        .field(&Placement::name,
               {.name = "name", .label = "Name", .help = "Scenarios can call it by this name."})
        .field(&Placement::facing,
               {.name = "facing",
                .label = "Facing",
                .help = "The way it points. A thin window stands on this side of its cell.",
                .choices = {"north", "east", "south", "west"}});
}

Description<Span> Span::describe() {
    return Description<Span>()
        .field(&Span::east, {.name = "span_east",
                             .label = "Width",
                             .help = "The cells that it covers, from its own eastward.",
                             .unit = "cells",
                             .min = 1,
                             .max = longest})
        .field(&Span::north, {.name = "span_north",
                              .label = "Length",
                              .help = "The cells that it covers, from its own northward.",
                              .unit = "cells",
                              .min = 1,
                              .max = longest});
}

const Behaviour* Catalogue::behaviour(std::string_view name) const {
    for (const auto& each : behaviours) {
        if (each->name == name) return each.get();
    }
    return base ? base->behaviour(name) : nullptr;
}

std::vector<FieldInfo> Catalogue::fieldsOf(const ObjectType& type) const {
    std::vector<FieldInfo> fields;
    const auto append = [&](FieldList more) { fields.insert(fields.end(), more.begin(), more.end()); };
    append(described<Placement>().fields());
    if (const Behaviour* code = behaviour(type.behaviour)) append(code->fields);
    for (const std::string& name : Fitting::namesFor(type.plumbing))
        fields.push_back(*findField(described<Fitting>().fields(), name));
    if (type.barrier == Barrier::Cell) append(described<Span>().fields());
    if (type.holdsItems) {
        fields.push_back({.name = "items",
                          .label = "Stored items",
                          .help = "The types of the items inside. Their traits do not count as nearby.",
                          .refersTo = "objects",
                          .initial = Names()});
    }
    append(type.ownFields);
    for (FieldInfo& field : fields) {
        if (const Value* value = type.defaults.find(field.name)) field.initial = *value;
    }
    return withChoices(fields);
}

std::vector<FieldInfo> Catalogue::withChoices(FieldList fields) const {
    std::vector<FieldInfo> all(fields.begin(), fields.end());
    for (FieldInfo& field : all) {
        if (!field.refersTo.empty()) field.choices = CatalogueList::named(field.refersTo).names(*this);
    }
    return all;
}

bool operator==(const Catalogue& a, const Catalogue& b) {
    const auto own = [](const Catalogue& each) {
        return std::tie(each.file, each.tiles, each.objects, each.traits, each.mixtures, each.ambience,
                        each.actions, each.audioMaterials, each.materials, each.behaviours);
    };
    return own(a) == own(b) && (a.base == b.base || (a.base && b.base && *a.base == *b.base));
}

}  // namespace simcore
