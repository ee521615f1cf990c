#pragma once

#include <QSaveFile>
#include <span>

#include "editor/document/text.h"

namespace bulkhead {

/// Writes a mix as 16-bit stereo, a piece at a time. The file appears, whole, at `finish`. Each call throws
/// `Failure`.
class WavFile {
public:
    /// A WAV file cannot pass 4 GiB.
    static constexpr int longestSeconds = 6 * 3600;

    explicit WavFile(const QString& path);
    ~WavFile();

    void write(std::span<const float> samples);
    void finish();

private:
    struct Encoder;

    QSaveFile file_;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace bulkhead
