#pragma once

#include <QThreadStorage>

namespace countertop {

/// The calling thread's own value of this type. For what has a destructor: MinGW frees a thread_local before it runs
/// that.
template <typename Value>
Value& perThread()
{
    // Never destroyed, since threads may outlast main().
    static auto* const storage = new QThreadStorage<Value>;
    return storage->localData();
}

} // namespace countertop
