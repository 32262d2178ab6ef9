#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace document {

/// Lets the window and the game go before the calling thread from now on. On Linux, Qt's priorities either do nothing
/// or starve the thread.
inline void workInBackground() {
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

} // namespace document
