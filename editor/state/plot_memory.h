#pragma once

#include "editor/playback/history.h"

namespace bulkhead {

/// Brings back the plots and threshold lines that a file last had, and goes on noting them. They are in the
/// user's settings, so that looking at a map never changes it.
void rememberPlots(Document& document, History& history);

}  // namespace bulkhead
