#include "simcore/checks/rules.h"

namespace simcore {

namespace {

FaceSet joinedFaces(const Terrain& terrain, const Terrain::Fitted& fitted) {
    FaceSet faces = 0;
    for (const Face face : allFaces) {
        if (!(fitted.port.faces & bit(face))) continue;
        for (const Terrain::Fitted& other : terrain.portsAt(neighbour(fitted.cell, face))) {
            if (fitted.port.joins(face, other.port)) faces |= bit(face);
        }
    }
    return faces;
}

bool isVent(const ObjectType& type) {
    return type.behaviour == "vent" || type.behaviour == "scrubber" || type.behaviour == "passive_vent";
}

/// A pipe that joins on any side, or on all four, has no end that is open unless it leads nowhere.
bool hasOpenEnd(const Port& port, FaceSet joined) {
    return std::popcount(port.faces) >= 3 || port.layer == Port::everyLayer ? std::popcount(joined) < 2
                                                                            : joined != port.faces;
}

}  // namespace

Findings checkPipes(const Site& site, Cell chunk) {
    Findings findings;
    for (const Terrain::Fitted& fitted : site.terrain.chunk(chunk).ports) {
        const bool isPipe = fitted.type->plumbing == Plumbing::Pipe;
        if (!isPipe && !isVent(*fitted.type)) continue;
        FaceSet joined = joinedFaces(site.terrain, fitted);
        // A map of one deck may be part of a station whose other decks are in other files.
        if (site.level.size.decks == 1 && site.level.dmm) joined |= fitted.port.faces & bit(Face::Up);
        if (isPipe ? !hasOpenEnd(fitted.port, joined) : joined != 0) continue;
        const Object& object = *site.level.objects.find(fitted.id, fitted.cell);
        const Message name = nameOfThing(object.thing, *fitted.type);
        Finding finding{.code = "open_pipe",
                        .at = fitted.cell,
                        .subject = fmt::to_string(fitted.port.layer),
                        .object = fitted.id};
        if (!isPipe) {
            if (site.roles.of(object).field<std::string>("exhaust") == "outside") continue;
            finding.code = "vent_without_pipe";
            finding.message = Message("{0} is on no pipe.", name);
        } else if (joined == 0) {
            finding.message = Message("{0} joins nothing.", name);
            finding.fix = {Message("Remove it"), [id = fitted.id, cell = fitted.cell](Level& level) {
                               level.objects.remove(id, cell);
                           }};
        } else {
            finding.severity = Severity::Note;
            finding.message = Message("{0} has an open end.", name);
        }
        findings.push_back(std::move(finding));
    }
    return findings;
}

}  // namespace simcore
