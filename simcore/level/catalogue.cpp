#include "simcore/level/catalogue.h"

namespace simcore {
namespace {

template <class Entry>
Description<Entry> describeEntry() {
    return Description<Entry>()
        .field(&Entry::name,
               {.name = "name", .label = "Name", .help = "What files call it.", .required = true})
        .field(&Entry::label, {.name = "label", .label = "Label", .help = "What the editor calls it."})
        .field(&Entry::help, {.name = "help", .label = "Help", .help = "Its tooltip."})
        .field(&Entry::colour, {.name = "colour", .label = "Colour", .help = "As #rrggbb."});
}

template <class Entry>
Description<Entry> describeDrawnEntry() {
    return describeEntry<Entry>()
        .field(&Entry::sprite,
               {.name = "sprite", .label = "Sprite", .help = "The name of a built-in picture."})
        .field(&Entry::traits, {.name = "traits", .label = "Traits", .help = "Those that each one has."});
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
        .field(&TileKind::gas, {.name = "gas", .label = "Starting gas", .help = "The name of a mixture."});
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
    append(type.ownFields);
    for (FieldInfo& field : fields) {
        if (field.name == "contents" && type.plumbing == Plumbing::Tank)
            field.choices = names(&Catalogue::mixtures);
        if (const Value* value = type.defaults.find(field.name)) field.initial = *value;
    }
    return fields;
}

}  // namespace simcore
