#ifdef __SANITIZE_THREAD__

#include <cstdarg>
#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId,
                                   void* storage, int* childId);

// QProcess starts a child in its parent's memory. The sanitizer takes that for a fork, and so spoils its own
// state in the parent. This makes it one.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* const parentId = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~CLONE_VM, argument, parentId, nullptr, nullptr);
}

#endif
