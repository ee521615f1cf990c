#include "simcore/formats/midi.h"

#include <cmath>
#include <deque>

#include "simcore/base/files.h"
#include "simcore/base/text.h"
#include "simcore/score/score_edits.h"

namespace simcore {

namespace {

// The latest that a level can hold.
constexpr Tick lastTick = 1'000'000'000'000;

/// Reads bytes in turn, and says where in the file any are missing.
class ByteReader {
public:
    ByteReader(std::string_view file, std::string_view part) : file_(file), rest_(part) {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    [[noreturn]] void fail(const Message& cause) const {
        simcore::fail(Message("At byte {0}: {1}", rest_.data() - file_.data(), cause.text()));
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail(Message("The data ends too early. The file may have been cut off."));
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    ByteReader part(std::size_t count) { return {file_, take(count)}; }
    std::uint32_t number(int bytes) {
        std::uint32_t value = 0;
        for (const unsigned char byte : take(bytes)) value = value << 8U | byte;
        return value;
    }
    std::uint32_t variableNumber() {
        std::uint32_t value = 0;
        for (int i = 0; i < 4; ++i) {
            const std::uint32_t byte = number(1);
            value = value << 7U | (byte & 0x7FU);
            if (byte < 0x80) return value;
        }
        fail(Message("A length has more than four bytes."));
    }

private:
    std::string_view file_;
    std::string_view rest_;
};

/// The data of a RIFF file, or all of any other.
ByteReader unwrapped(std::string_view bytes) {
    ByteReader file(bytes, bytes);
    if (!bytes.starts_with("RIFF")) return file;
    file.take(8);
    if (file.take(4) != "RMID") fail(Message("This is not a MIDI file."));
    while (true) {
        const std::string_view id = file.take(4);
        const std::uint32_t size = __builtin_bswap32(file.number(4));
        if (id == "data") return file.part(std::min<std::size_t>(size, file.rest().size()));
        file.take(std::size_t{size} + size % 2);
    }
}

/// Gathers events in the file's own ticks, and then turns those into the score's.
class MidiReader {
public:
    Song read(std::string_view bytes) {
        ByteReader file = unwrapped(bytes);
        if (!file.rest().starts_with("MThd")) fail(Message("This is not a MIDI file."));
        file.take(4);
        ByteReader head = file.part(file.number(4));
        const std::uint32_t type = head.number(2);
        const std::uint32_t tracks = head.number(2);
        division_ = head.number(2);
        if (type > 2) head.fail(Message("There is no MIDI type {0}.", type));
        if ((division_ & (isSmpte() ? 0xFFU : 0x7FFFU)) == 0)
            head.fail(Message("The file has no unit of time."));
        Tick start = 0;
        for (std::uint32_t track = 0; track < tracks;) {
            const std::string_view id = file.take(4);
            const ByteReader chunk = file.part(file.number(4));
            if (id != "MTrk") continue;
            const Tick end = readTrack(chunk, ++track, start);
            if (type == 2) start = end;
        }
        return finish();
    }

private:
    struct TimedMeter {
        Tick tick;
        Meter meter;
    };
    /// Of the track that is being read.
    struct Voicing {
        std::string name;
        std::map<std::uint32_t, Cues> channels;
        /// By channel and pitch: the notes that have yet to end, oldest first.
        std::map<std::uint32_t, std::deque<std::size_t>> sounding;
    };

    bool isSmpte() const { return division_ >= 0x8000; }

    Tick readTrack(ByteReader data, std::uint32_t number, Tick now) {
        Voicing voicing;
        // Real files go on with it after other kinds of event, though the standard says that those end it.
        std::uint32_t running = 0;
        while (!data.atEnd()) {
            now += data.variableNumber();
            const std::uint32_t first = ByteReader(data).number(1);
            const std::uint32_t status = first >= 0x80 ? data.number(1) : running;
            if (status == 0xFF) {
                constexpr std::uint32_t endOfTrack = 0x2F;
                const std::uint32_t kind = data.number(1);
                if (kind == endOfTrack) break;
                readMeta(kind, data.part(data.variableNumber()), now, voicing);
            } else if (status == 0xF0 || status == 0xF7) {
                data.take(data.variableNumber());
            } else if (status >= 0x80 && status < 0xF0) {
                readChannelEvent(running = status, data, now, voicing);
            } else {
                data.fail(Message("This is not a MIDI event."));
            }
        }
        for (auto& [channel, notes] : voicing.channels) {
            std::string name = voicing.name.empty() ? fmt::format("Track {}", number) : voicing.name;
            if (voicing.channels.size() > 1) name += fmt::format(", channel {}", channel + 1);
            const std::string stem = name;
            for (int copy = 2; std::ranges::contains(song_.parts, name, &Song::Part::name); ++copy)
                name = fmt::format("{} ({})", stem, copy);
            song_.parts.push_back({std::move(name), std::move(notes)});
            if (std::ssize(song_.parts) > maxTracks)
                data.fail(Message("The song is past the limit of {0} parts.", maxTracks));
        }
        return now;
    }

    void readChannelEvent(std::uint32_t status, ByteReader& data, Tick now, Voicing& voicing) {
        const std::uint32_t kind = status >> 4U;
        const std::uint32_t channel = status & 15U;
        const std::uint32_t pitch = data.number(1) & 0x7FU;
        const std::uint32_t velocity = kind == 0xC || kind == 0xD ? 0 : data.number(1) & 0x7FU;
        if (kind != 8 && kind != 9) return;
        std::deque<std::size_t>& sounding = voicing.sounding[channel << 7U | pitch];
        if (kind == 9 && velocity > 0) {
            if (++notes_ > maxCues) data.fail(Message("The song is past the limit of {0} notes.", maxCues));
            Cues& notes = voicing.channels[channel];
            sounding.push_back(notes.size());
            notes.push_back({.tick = now, .note = Note{static_cast<int>(pitch), static_cast<int>(velocity)}});
        } else if (!sounding.empty()) {
            Cue& begun = voicing.channels[channel][sounding.front()];
            begun.note->length = now - begun.tick;
            sounding.pop_front();
        }
    }

    void readMeta(std::uint32_t kind, ByteReader data, Tick now, Voicing& voicing) {
        const std::string text(trimmed(data.rest().substr(0, data.rest().find('\0'))));
        if (kind == 0x03 && voicing.name.empty()) voicing.name = text;
        if (kind == 0x06 && !text.empty()) markers_.push_back({now, text});
        if (kind == 0x51) tempos_.push_back({now, 60e6 / std::max(1U, data.number(3))});
        if (kind != 0x58) return;
        const auto beats = static_cast<int>(data.number(1));
        const std::uint32_t power = data.number(1);
        if (beats > 0 && power < 8) meters_.push_back({now, {0, beats, 1 << power}});
    }

    /// In an SMPTE file, this needs the tempos before that tick.
    Tick converted(Tick own, const TempoMap& map) const {
        if (!isSmpte())
            return std::llround(std::min(static_cast<double>(own) * ticksPerQuarter / division_,
                                         static_cast<double>(lastTick)));
        const std::uint32_t rate = 256 - (division_ >> 8U);
        const double framesPerSecond = rate == 29 ? 30000.0 / 1001 : rate;
        const double seconds = static_cast<double>(own) / (framesPerSecond * (division_ & 0xFFU));
        return std::min(map.tickAt(std::min(seconds, map.secondsAt(lastTick))), lastTick);
    }

    void convertTempos() {
        std::vector<Tempo>& tempos = song_.timing.tempos;
        std::ranges::stable_sort(tempos_, {}, &Tempo::tick);
        // Only the span that is in force is needed, which keeps a file of many tempos quick.
        Score span;
        for (const Tempo& own : tempos_) {
            const TempoMap map(span);
            const Tick tick =
                std::min<Tick>(converted(own.tick, map) + (isSmpte() ? tempos.back().tick : 0), lastTick);
            if (own.bpm == tempos.back().bpm) continue;
            span.offset = map.secondsAt(std::max<Tick>(tick - tempos.back().tick, 0));
            span.tempos[0].bpm = own.bpm;
            if (tick > tempos.back().tick) tempos.push_back({tick});
            tempos.back().bpm = own.bpm;
        }
    }

    /// A change within a bar cuts that bar short.
    void convertMeters(const TempoMap& map) {
        std::ranges::stable_sort(meters_, {}, &TimedMeter::tick);
        Score bars;
        Tick start = 0;
        for (auto [own, meter] : meters_) {
            const Meter last = bars.meters.back();
            const Tick since = std::max<Tick>(converted(own, map) - start, 0);
            if (meter.beats == last.beats && meter.unit == last.unit) continue;
            if (last.bar + since / last.barLength() >= maxBars - 1) break;
            meter.bar = last.bar + static_cast<int>(since / last.barLength());
            Meter cut{meter.bar, 0, last.unit};
            const Tick rest = since % last.barLength();
            while (cut.unit < 32 && rest % cut.beatLength() != 0) cut.unit *= 2;
            cut.beats =
                static_cast<int>(std::min<Tick>((rest + cut.beatLength() / 2) / cut.beatLength(), 255));
            if (cut.beats > 0) setMeter(bars, cut);
            meter.bar += cut.beats > 0 ? 1 : 0;
            setMeter(bars, meter);
            start = TempoMap(bars).startOf(bars.meters.back().bar);
        }
        song_.timing.meters = bars.meters;
    }

    Song finish() {
        convertTempos();
        convertMeters(TempoMap(song_.timing));
        const TempoMap map(song_.timing);
        std::ranges::stable_sort(markers_, {}, &Marker::tick);
        for (const Marker& marker : markers_)
            song_.timing.markers.push_back({converted(marker.tick, map), marker.name});
        for (Song::Part& part : song_.parts) {
            for (Cue& cue : part.notes) {
                const Tick end = converted(cue.tick + cue.note->length, map);
                cue.tick = converted(cue.tick, map);
                cue.note->length = end - cue.tick;
            }
            if (map.barAt(part.notes.back().tick) >= maxBars)
                fail(Message("The song is past the limit of {0} bars.", maxBars));
        }
        return std::move(song_);
    }

    std::uint32_t division_ = 0;
    std::size_t notes_ = 0;
    std::vector<Tempo> tempos_;
    std::vector<TimedMeter> meters_;
    std::vector<Marker> markers_;
    Song song_;
};

}  // namespace

Result<Song> readMidi(std::string_view bytes, std::string_view file) {
    return attempt(file, [&] { return MidiReader().read(bytes); });
}

bool isMidiFile(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".mid" || extension == ".midi" || extension == ".rmi" || extension == ".kar";
}

}  // namespace simcore
