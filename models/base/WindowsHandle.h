#pragma once

#include <windows.h>

#include <memory>

namespace countertop {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using WindowsHandle = std::unique_ptr<void, HandleCloser>;

/// Null after a failure, for which some calls give null and others -1.
inline WindowsHandle owned(HANDLE handle)
{
    return WindowsHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace countertop
