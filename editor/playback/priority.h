#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace bulkhead {

/// Lets the window's thread go before the calling one when cores are short. Qt's priorities do nothing on
/// Linux.
inline void yieldToTheWindow() {
    constexpr int niceness = 8;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

}  // namespace bulkhead
