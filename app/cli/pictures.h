#pragma once

#include <QCoreApplication>
#include <QImage>

#include "app/cli/command.h"

namespace bulkhead::cli {

/// That of --output, which must be a PNG's.
QString picturePath(const Call& call);
/// That of --deck, counted from 0.
int chosenDeck(const Call& call, const LevelFile& file, int fallback);
/// `draw` gives a null image for one that would be too large.
void savePicture(const QString& path, const std::function<QImage()>& draw);

/// Drawing text needs one, and so does `tr()`. It looks for no display. Null if there is one already.
std::unique_ptr<QCoreApplication> offscreenApplication();

}  // namespace bulkhead::cli
