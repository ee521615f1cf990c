// The air kernel. Highway includes this file once for each instruction set.
#include "simcore/atmos/mixing.h"

#include <algorithm>
#include <cstring>

// Vectors of a length unknown when compiling cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/atmos/mixing.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace simcore::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, chunkSide>;
using Floats = hn::Vec<Tag>;
constexpr int lanes = hn::MaxLanes(Tag());

HWY_INLINE Floats all(float value) {
    return hn::Set(Tag(), value);
}
HWY_INLINE Floats load(const float* first) {
    return hn::LoadU(Tag(), first);
}

template <class Byte>
HWY_INLINE auto widen(const Byte* first) {
    return hn::PromoteTo(hn::RebindToSigned<Tag>(), hn::LoadU(hn::Rebind<Byte, Tag>(), first));
}
HWY_INLINE void prefetch(const void* address) {
    __builtin_prefetch(address, 0, 2);
}

/// What a face takes from its west, north or lower cell, and from the other one.
struct Shares {
    Floats ofFirst;
    Floats ofSecond;
};

template <MixingRule Rule>
HWY_INLINE Floats gatedShare(Floats share, Floats from, Floats to) {
    const Floats gate = all(0.8F);
    const Floats allowed = hn::IfThenZeroElse(from < gate * to, share);
    if constexpr (Rule == MixingRule::Gated) return allowed;
    // Where nothing flows back, the flow is at most a seventh of the difference.
    const Floats cap = share * all(1 / (7 * shareOfFace(Rule, 0) * shareUnit(Rule))) * ((from - to) / from);
    return hn::IfThenElse(to < gate * from, hn::Min(allowed, cap), allowed);
}

template <MixingRule Rule>
HWY_INLINE Shares sharesOf(const std::uint8_t& units, Floats firstPressure, Floats secondPressure) {
    const Floats share = hn::ConvertTo(Tag(), widen(&units)) * all(shareUnit(Rule));
    if constexpr (Rule == MixingRule::Interpolated) {
        const Floats perPressure = share / hn::Max(firstPressure, secondPressure);
        return {perPressure * firstPressure, perPressure * secondPressure};
    } else if constexpr (Rule == MixingRule::Legacy) {
        return {share, share};
    } else {
        return {gatedShare<Rule>(share, firstPressure, secondPressure),
                gatedShare<Rule>(share, secondPressure, firstPressure)};
    }
}

/// Adding this to a flow and taking it off again rounds the flow to steps that the amounts on both
/// sides can take exactly. So floats conserve gas, and a level comes to an exact rest. The constant
/// keeps traces of gas out of the slow denormal range. The product is exact, so fusing it changes nothing.
template <MixingRule Rule>
HWY_INLINE Floats rounderOf(Floats firstAmount) {
    // The bare gate swings amounts through powers of two for ever, so it needs steps that fit the top of a
    // swing.
    return hn::MulAdd(firstAmount, all(Rule == MixingRule::Gated ? 32 : 2), all(0x1p-36F));
}

/// From the first cell to the second.
HWY_INLINE Floats flow(Shares shares, Floats first, Floats second, Floats rounder) {
    return ((shares.ofFirst * first - shares.ofSecond * second) + rounder) - rounder;
}

/// The fields that a pass works on: the gases present, and energy last.
struct FieldSet {
    std::array<int, AirBlock::fieldCount> offsets{};
    std::array<float, AirBlock::fieldCount> heatCapacities{};
    int gases = 0;
};

/// From a cell's first field to its pressure.
constexpr int pressures =
    (static_cast<int>(offsetof(AirBlock, pressure)) - static_cast<int>(offsetof(AirBlock, fields))) / 4;
constexpr int lastRow = chunkCells - chunkSide;

/// The vector one cell to the west. At a block's edge its first lane comes from `beyond`.
template <bool AtEdge>
HWY_INLINE Floats loadWest(const float* first, const float* beyond) {
    return AtEdge ? hn::IfThenElse(hn::FirstN(Tag(), 1), all(*beyond), load(first - 1)) : load(first - 1);
}
template <bool AtEdge>
HWY_INLINE Floats loadEast(const float* first, const float* beyond) {
    return AtEdge ? hn::IfThenElse(hn::FirstN(Tag(), lanes - 1), load(first + 1), all(*beyond))
                  : load(first + 1);
}

using Flows = std::array<Floats, AirBlock::fieldCount>;

/// Into a block's first row, for each field.
template <MixingRule Rule>
HWY_INLINE Flows flowsFromNorth(const MixInput& input, const FieldSet& fields, int column) {
    const float* const self = input.self->field(0) + column;
    const float* const north =
        input.around[static_cast<std::size_t>(Face::North)]->field(0) + lastRow + column;
    const Shares shares =
        sharesOf<Rule>(input.conductance->y[column], load(north + pressures), load(self + pressures));
    Flows flows;
    for (int i = 0; i <= fields.gases; ++i) {
        const Floats amount = load(north + fields.offsets[i]);
        flows[i] = flow(shares, amount, load(self + fields.offsets[i]), rounderOf<Rule>(amount));
    }
    return flows;
}

/// Mixes a column of the block one vector wide, from north to south, so that each row's flow
/// through its south faces is the next row's through its north faces. Returns whether it left a
/// cell with only a trace of gas.
template <MixingRule Rule, bool Up, bool Down, bool AtWestEdge, bool AtEastEdge>
HWY_NOINLINE bool mixStrip(const MixInput& input, const FieldSet& fields, int column, AirBlock& result) {
    const auto block = [&](Face face) { return input.around[static_cast<std::size_t>(face)]->field(0); };
    const float* const self = input.self->field(0);
    const float* const west = block(Face::West) + chunkSide - 1;
    const float* const east = block(Face::East) + lanes - chunkSide;
    const float* const above = block(Face::Up);
    const float* const below = block(Face::Down);
    float* const HWY_RESTRICT out = result.field(0);
    const Conductance& conductance = *input.conductance;

    const auto westOf = [&](int at) HWY_ATTR { return loadWest<AtWestEdge>(self + at, west + at); };
    const auto eastOf = [&](int at) HWY_ATTR { return loadEast<AtEastEdge>(self + at, east + at); };
    Flows fromNorth = flowsFromNorth<Rule>(input, fields, column);

    const float* const soon = (AtWestEdge ? input.soonRead : input.soonWritten)->field(0);

    Floats traces = all(0);
    for (int cell = column, xFace = column; cell < chunkCells;
         cell += chunkSide, xFace += Conductance::rowOfX) {
        const float* const south = cell < lastRow ? self + chunkSide : block(Face::South) - lastRow;
        const int p = pressures + cell;
        if constexpr (AtWestEdge) prefetch(input.soonRead->field(0) + p);
        if constexpr (AtEastEdge) prefetch(input.soonWritten->field(0) + p);
        const Floats pressure = load(self + p);
        const Shares westShares = sharesOf<Rule>(conductance.x[xFace], westOf(p), pressure);
        const Shares eastShares = sharesOf<Rule>(conductance.x[xFace + 1], pressure, eastOf(p));
        const Shares southShares = sharesOf<Rule>(conductance.y[cell + chunkSide], pressure, load(south + p));
        const Shares upShares =
            Up ? sharesOf<Rule>(conductance.up[cell], pressure, load(above + p)) : southShares;
        const Shares downShares =
            Down ? sharesOf<Rule>(conductance.down[cell], load(below + p), pressure) : southShares;
        const Floats live = hn::BitCast(Tag(), widen(&conductance.live[cell]));

        const auto mixField = [&](int i) HWY_ATTR __attribute__((always_inline)) {
            const int at = fields.offsets[i] + cell;
            const Floats amount = load(self + at);
            const Floats rounder = rounderOf<Rule>(amount);
            const Floats westAmount = westOf(at);
            const Floats toSouth = flow(southShares, amount, load(south + at), rounder);
            Floats gain = (flow(westShares, westAmount, amount, rounderOf<Rule>(westAmount)) -
                           flow(eastShares, amount, eastOf(at), rounder)) +
                          (fromNorth[i] - toSouth);
            fromNorth[i] = toSouth;
            const Floats fromBelow =
                Down ? flow(downShares, load(below + at), amount, rounderOf<Rule>(load(below + at))) : all(0);
            const Floats toAbove = Up ? flow(upShares, amount, load(above + at), rounder) : all(0);
            if constexpr (Up || Down) gain = gain + (fromBelow - toAbove);
            const Floats mixed = hn::Max(amount + hn::And(gain, live), all(0));
            hn::StoreU(mixed, Tag(), out + at);
            if constexpr (AtWestEdge || AtEastEdge) prefetch(soon + at);
            if constexpr (AtWestEdge && AtEastEdge) prefetch(input.soonWritten->field(0) + at);
            return mixed;
        };
        Floats moles = all(0);
        Floats capacity = all(0);
        for (int i = 0; i < fields.gases; ++i) {
            const Floats amount = mixField(i);
            moles = moles + amount;
            capacity = capacity + amount * all(fields.heatCapacities[i]);
        }
        const Floats energy = mixField(fields.gases);
        const Floats newPressure = moles * all(AirBlock::pressurePerMoleKelvin) * energy /
                                   hn::Max(capacity, all(AirBlock::leastHeatCapacity));
        hn::StoreU(hn::Max(newPressure, all(AirBlock::leastPressure)), Tag(), out + p);
        traces = hn::Max(traces, hn::IfThenElseZero(moles < all(AirBlock::leastMoles), moles + energy));
    }

    return !hn::AllTrue(Tag(), traces == all(0));
}

template <MixingRule Rule, bool Up, bool Down>
bool mixStrips(const MixInput& input, const FieldSet& fields, AirBlock& result) {
    constexpr int last = chunkSide - lanes;
    bool hasTraces = mixStrip<Rule, Up, Down, true, last == 0>(input, fields, 0, result);
    if constexpr (last > lanes) {
        for (int column = lanes; column < last; column += lanes) {
            hasTraces |= mixStrip<Rule, Up, Down, false, false>(input, fields, column, result);
        }
    }
    if constexpr (last > 0) hasTraces |= mixStrip<Rule, Up, Down, false, true>(input, fields, last, result);
    return hasTraces;
}

template <MixingRule Rule>
bool mixWith(const MixInput& input, const FieldSet& fields, AirBlock& result) {
    const bool up = input.conductance->openSides & bit(Face::Up);
    if (input.conductance->openSides & bit(Face::Down)) {
        return up ? mixStrips<Rule, true, true>(input, fields, result)
                  : mixStrips<Rule, false, true>(input, fields, result);
    }
    return up ? mixStrips<Rule, true, false>(input, fields, result)
              : mixStrips<Rule, false, false>(input, fields, result);
}

bool mixPresent(MixingRule rule, const MixInput& input, AirBlock& result) {
    for (std::size_t byte = 0; byte < sizeof(Conductance); byte += 64)
        prefetch(reinterpret_cast<const char*>(input.soonUsed) + byte);
    FieldSet fields;
    for (int gas = 0; gas < gasCount; ++gas) {
        if (!(result.present >> gas & 1)) continue;
        fields.heatCapacities[fields.gases] = static_cast<float>(gases[gas].heatCapacity);
        fields.offsets[fields.gases++] = gas * chunkCells;
    }
    fields.offsets[fields.gases] = AirBlock::energyField * chunkCells;
    const float* const south = input.around[static_cast<std::size_t>(Face::South)]->field(0);
    for (int i = 0; i <= fields.gases; ++i) prefetch(south + fields.offsets[i]);
    for (const void* first : std::array<const void*, 3>{south + pressures, input.soonRead, input.soonWritten})
        prefetch(first);

    constexpr std::array rules{mixWith<MixingRule::Interpolated>, mixWith<MixingRule::Legacy>,
                               mixWith<MixingRule::Gated>, mixWith<MixingRule::Capped>};
    if (rules[static_cast<std::size_t>(rule)](input, fields, result)) result.emptyTraces();
    // This stops at the first difference, which in a block that is awake comes at once.
    return std::any_of(fields.offsets.begin(), fields.offsets.begin() + fields.gases + 1, [&](int offset) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it is the bits that must be the same.
        return std::memcmp(&result.fields[offset], &input.self->fields[offset], chunkCells * sizeof(float)) !=
               0;
    });
}

}  // namespace simcore::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace simcore {

HWY_EXPORT(mixPresent);

bool mixBlock(MixingRule rule, const MixInput& input, AirBlock& result) {
    std::uint8_t present = input.self->present;
    for (const Face face : allFaces) {
        if (input.conductance->openSides & bit(face))
            present |= input.around[static_cast<std::size_t>(face)]->present;
    }
    for (int gas = 0; gas < gasCount; ++gas) {
        if ((result.present & ~present) >> gas & 1) std::fill_n(result.field(gas), chunkCells, 0.0F);
    }
    result.present = present;
    const bool changed = HWY_DYNAMIC_DISPATCH(mixPresent)(rule, input, result);

    // A gas in the next block need not have come in.
    for (int gas = 0; gas < gasCount; ++gas) {
        const bool isNew = (present & ~input.self->present) >> gas & 1;
        if (isNew && std::all_of(result.field(gas), result.field(gas) + chunkCells,
                                 [](float amount) { return amount == 0; })) {
            result.present &= ~(1U << gas);
        }
    }
    return changed;
}

}  // namespace simcore
#endif
