#include <ranges>

#include "simcore/checks/rules.h"

namespace simcore {

namespace {

/// Whether a mapper would call two starting gases different: by a twentieth in pressure or make-up, or by 10
/// K.
bool differ(const GasSpec& one, const GasSpec& other) {
    const Mixture a = one.mixture();
    const Mixture b = other.mixture();
    const double highest = std::max(a.pressure(), b.pressure());
    if (highest < 0.5) return false;
    if (std::abs(a.pressure() - b.pressure()) > highest / 20 ||
        std::abs(one.temperature - other.temperature) > 10)
        return true;
    for (int gas = 0; gas < gasCount; ++gas) {
        if (std::abs(a.moles[gas] / a.totalMoles() - b.moles[gas] / b.totalMoles()) > 0.05) return true;
    }
    return false;
}

Cell beyond(const Contact& contact) {
    return neighbour(contact.cell, contact.face);
}

/// Contacts are one opening when their cells touch, also at corners, on both sides.
std::vector<std::vector<Contact>> openingsOf(const std::vector<Contact>& contacts) {
    std::multimap<Cell, Contact> rest;
    for (const Contact& contact : contacts) rest.emplace(contact.cell, contact);
    const auto touch = [](Cell a, Cell b) {
        return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)}) <= 1;
    };
    std::vector<std::vector<Contact>> openings;
    while (!rest.empty()) {
        std::vector<Contact>& opening = openings.emplace_back(1, rest.extract(rest.begin()).mapped());
        for (std::size_t next = 0; next < opening.size(); ++next) {
            const Contact known = opening[next];
            const auto take = [&](Cell cell, bool mustShare) {
                for (auto [each, end] = rest.equal_range(cell); each != end;) {
                    const Cell far = beyond(each->second);
                    const bool joins = far == beyond(known) || (!mustShare && touch(far, beyond(known)));
                    if (joins) opening.push_back(each->second);
                    each = joins ? rest.erase(each) : std::next(each);
                }
            };
            for (int i = 0; i < 9; ++i) take(known.cell + Cell{i % 3 - 1, i / 3 - 1, 0}, false);
            for (const Face face : allFaces) take(neighbour(beyond(known), face), true);
        }
    }
    return openings;
}

class AirRule {
public:
    explicit AirRule(const Site& site) : site_(site), terrain_(site.terrain) {}

    void check(const LevelNotes& notes, Findings& findings) {
        std::vector<Contact> contacts;
        for (const auto& [chunk, own] : notes)
            contacts.insert(contacts.end(), own.contacts.begin(), own.contacts.end());
        // An airless room is not exposed by a hole that is a leak itself, or one hole would be many findings.
        CellSet holes;
        for (const Contact& contact : contacts) {
            if (isOutside(beyond(contact)) && !isLikeOutside(contact.cell)) holes.insert(beyond(contact));
        }
        for (const Contact& contact : contacts) {
            if (isOutside(beyond(contact)) && !holes.contains(beyond(contact))) expose(contact.cell);
        }
        std::vector<Contact> leaks;
        std::vector<Contact> steps;
        for (const Contact& contact : contacts) {
            if (exposed_.contains(contact.cell)) continue;
            const Cell far = beyond(contact);
            if (isOutside(far) || exposed_.contains(far)) {
                if (!isLikeOutside(contact.cell)) leaks.push_back(contact);
            } else if (terrain_.gasAt(contact.cell) < terrain_.gasAt(far) &&
                       differ(gasAt(contact.cell), gasAt(far))) {
                steps.push_back(contact);
            }
        }
        for (const auto& opening : openingsOf(leaks)) findings.push_back(leakAt(opening));
        for (const auto& opening : openingsOf(steps)) findings.push_back(stepAt(opening));
    }

private:
    bool isOutside(Cell cell) const { return terrain_.passageAt(cell).medium == Medium::Outside; }
    const GasSpec& gasAt(Cell cell) const { return terrain_.gas(terrain_.gasAt(cell)); }

    bool isLikeOutside(Cell cell) const {
        const auto [entry, isNew] = likeOutside_.try_emplace(terrain_.gasAt(cell));
        if (isNew) entry->second = !differ(gasAt(cell), terrain_.gas(0));
        return entry->second;
    }

    /// Tiles that start as the outside is, and are open to it, are as good as outside.
    void expose(Cell start) {
        if (!isLikeOutside(start) || !exposed_.insert(start)) return;
        for (std::vector<Cell> open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Face face : allFaces) {
                const Cell next = neighbour(cell, face);
                if (terrain_.isOpen(cell, face) && !isOutside(next) && isLikeOutside(next) &&
                    exposed_.insert(next))
                    open.push_back(next);
            }
        }
    }

    /// A wall's tile from beside the cell, if the cell is a gap between two things that stop air.
    std::optional<Tile> wallAround(Cell cell) const {
        const auto isShut = [&](Face face) {
            return terrain_.passageAt(neighbour(cell, face)).closed == everyFace;
        };
        if (!(isShut(Face::North) && isShut(Face::South)) && !(isShut(Face::East) && isShut(Face::West)))
            return std::nullopt;
        for (const Face face : sideFaces) {
            if (terrain_.passageAt(neighbour(cell, face)).medium == Medium::Solid)
                return site_.level.tileAt(neighbour(cell, face));
        }
        return Tile{.top = {.type = "wall"}};
    }

    /// A missing floor: outside, but with no way to more of the outside on its deck.
    bool isPit(Cell cell) const {
        return isOutside(cell) && std::ranges::none_of(sideFaces, [&](Face face) {
                   return terrain_.isOpen(cell, face) && isOutside(neighbour(cell, face));
               });
    }

    /// The cell that most of the opening's faces are on; of several, a pit, then a gap in a wall, and else
    /// the middle one.
    Cell heartOf(const std::vector<Contact>& opening) const {
        std::map<Cell, int> scores;
        for (const Contact& contact : opening) {
            scores[contact.cell] += 4;
            if (site_.level.size.contains(beyond(contact))) scores[beyond(contact)] += 4;
        }
        for (auto& [cell, score] : scores)
            score += isPit(cell) ? 3 : (wallAround(cell) ? 2 : 0) + (isOutside(cell) ? 1 : 0);
        const int best = std::ranges::max(scores | std::views::values);
        std::erase_if(scores, [&](const auto& entry) { return entry.second < best; });
        return std::next(scores.begin(), std::ssize(scores) / 2)->first;
    }

    Finding leakAt(const std::vector<Contact>& opening) const {
        const Cell at = heartOf(opening);
        const bool isOneTile = std::ranges::all_of(
            opening, [&](const Contact& contact) { return contact.cell == at || beyond(contact) == at; });
        const bool isBelow =
            std::ranges::all_of(opening, [](const Contact& contact) { return contact.face == Face::Down; });
        // To accept an opening is not to accept a wider one.
        Finding finding{
            .code = "leak", .severity = Severity::Error, .at = at, .subject = fmt::to_string(opening.size())};
        if (isBelow) {
            finding.message = Message("Air escapes to the outside through this opening in the floor.");
        } else {
            finding.message = isOneTile ? Message("Air escapes to the outside here.")
                                        : Message("Air escapes to the outside here, through {0} open faces.",
                                                  opening.size());
        }
        const auto lay = [at](const Tile& tile) {
            return [at, tile](Level& level) { level.setTile(at, tile); };
        };
        const auto isInner = [&](Face face) {
            const Cell next = neighbour(at, face);
            return terrain_.passageAt(next).medium == Medium::Solid ||
                   (!isOutside(next) && !isLikeOutside(next));
        };
        if (!isOneTile || isBelow) return finding;
        if (opening.front().cell != at && opening.front().face < Face::Up &&
            std::ranges::all_of(sideFaces, isInner)) {
            finding.fix = {Message("Lay floor"), lay(site_.level.tileAt(opening.front().cell))};
        } else if (const std::optional<Tile> wall = wallAround(at)) {
            finding.fix = {Message("Build a wall"), lay(*wall)};
        }
        return finding;
    }

    Finding stepAt(const std::vector<Contact>& opening) const {
        const Contact& contact = opening[opening.size() / 2];
        const auto text = [&](Cell cell) {
            return fmt::format("{:.1f} kPa, {:.0f} K", gasAt(cell).mixture().pressure(),
                               gasAt(cell).temperature);
        };
        const bool looksAlike = text(contact.cell) == text(beyond(contact));
        return {"air_differs", Severity::Warning, contact.cell,
                looksAlike ? Message("This tile starts with other gases than the one beside it.")
                           : Message("This tile starts at {0}, and the one beside it at {1}.",
                                     text(contact.cell), text(beyond(contact)))};
    }

    const Site& site_;
    const Terrain& terrain_;
    CellSet exposed_;
    mutable std::map<std::uint32_t, bool> likeOutside_;
};

}  // namespace

std::vector<Contact> contactsIn(const Site& site, Cell chunk) {
    std::vector<Contact> contacts;
    const Terrain::Chunk& own = site.terrain.chunk(chunk);
    for (const Face face : allFaces) {
        const Cell step = neighbour({}, face);
        if (chunk.z + step.z == site.level.size.decks) continue;
        const Terrain::Chunk& other = site.terrain.chunk(chunk + step);
        for (int i = 0; i < chunkCells; ++i) {
            if (own.passages[i].medium != Medium::Air || (own.passages[i].closed & bit(face))) continue;
            const Cell cell = cellInChunk(chunk, i);
            const Terrain::Chunk& far = chunkOf(cell + step) == chunk ? own : other;
            const int index = indexInChunk(cell + step);
            if (far.passages[index].closed & bit(opposite(face))) continue;
            if (far.passages[index].medium == Medium::Outside || far.gases[index] != own.gases[i])
                contacts.push_back({cell, face});
        }
    }
    return contacts;
}

void checkAir(const Site& site, const LevelNotes& notes, Findings& findings) {
    AirRule(site).check(notes, findings);
}

}  // namespace simcore
