#pragma once

/// Makes reads of the file at this path wait, like a driver that is stuck, until it is called with null.
extern "C" void setStuckFile(const char* path);
