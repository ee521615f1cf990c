#include "editor/document/wav_file.h"

#include <sndfile.hh>

#include "editor/document/storage.h"
#include "simcore/audio/clips.h"

namespace bulkhead {

struct WavFile::Encoder : SndfileHandle {
    using SndfileHandle::SndfileHandle;
};

WavFile::WavFile(const QString& path) : file_(path) {
    openToWrite(file_);
    encoder_ = std::make_unique<Encoder>(file_.handle(), false, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                                         2, sampleRate);
    if (encoder_->error() != 0) failToWrite(file_.fileName(), encoder_->strError());
}

WavFile::~WavFile() = default;

void WavFile::write(std::span<const float> samples) {
    if (encoder_->write(samples.data(), std::ssize(samples)) != std::ssize(samples))
        failToWrite(file_.fileName(), encoder_->strError());
}

void WavFile::finish() {
    encoder_.reset();
    if (!file_.commit()) failToWrite(file_.fileName(), file_.errorString());
}

}  // namespace bulkhead
