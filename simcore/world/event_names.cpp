#include "simcore/world/event_names.h"

#include "simcore/world/station_actions.h"

namespace simcore {

Names eventNames(EventKind kind, const Catalogue& catalogue) {
    Names names;
    const auto add = [&](const Names& more) { names.insert(names.end(), more.begin(), more.end()); };
    switch (kind) {
        case EventKind::Action:
            for (const auto& method : StationActions::all()) names.push_back(method.info.name);
            for (const auto& behaviour : catalogue.builtIn()->behaviours) {
                for (const ActionInfo& info : behaviour->actions) names.push_back(info.name);
            }
            add(catalogue.names(&Catalogue::actions));
            break;
        case EventKind::Break: add(catalogue.names(&Catalogue::objects)); [[fallthrough]];
        case EventKind::Impact:
        case EventKind::Slide:
        case EventKind::Roll: add(catalogue.names(&Catalogue::materials)); break;
        case EventKind::Ambience: return catalogue.names(&Catalogue::ambience);
        case EventKind::Sound:
            add({"play_sound"});
            add(findField(catalogue.behaviour("emitter")->fields, "sound")->choices);
            break;
        case EventKind::Burst: return {"pipe"};
        case EventKind::Ignite: return {"fire"};
        case EventKind::Firelock: return {"open", "close"};
        case EventKind::Hit: return {"bullet"};
    }
    return names;
}

}  // namespace simcore
