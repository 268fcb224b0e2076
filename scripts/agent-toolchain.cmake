# The toolchain for one static agent. AGENT_TRIPLET names one of Debian's compilers, such as aarch64-linux-gnu.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES AGENT_TRIPLET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${AGENT_TRIPLET}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# GCC 12's guesses about std::optional change with the target and with -Os; the native build keeps that warning.
set(CMAKE_CXX_FLAGS_INIT "-Wno-maybe-uninitialized")

if(AGENT_TRIPLET MATCHES "mingw32$")
    set(CMAKE_SYSTEM_NAME Windows)
    # The other flavour has no std::thread.
    set(CMAKE_CXX_COMPILER ${AGENT_TRIPLET}-g++-posix)
    set(CMAKE_RC_COMPILER ${AGENT_TRIPLET}-windres)
    # A unity file holds more sections than a plain object file can.
    string(APPEND CMAKE_CXX_FLAGS_INIT " -Wa,-mbig-obj")
else()
    set(CMAKE_SYSTEM_NAME Linux)
    set(CMAKE_CXX_COMPILER ${AGENT_TRIPLET}-g++)
    # 32-bit systems have narrow offsets and times unless asked. The notes on Arm's calling convention concern GCC 6.
    string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-pie -DCOUNTERTOP_STATIC_AGENT -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -Wno-psabi")
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "i686")
        # SSE2 and no more, as a Pentium 4 has. Unlike the x87, it rounds as every other agent does.
        string(APPEND CMAKE_CXX_FLAGS_INIT " -march=pentium4 -mfpmath=sse")
        # Its code is the longest of all, so identical functions are folded.
        string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -fuse-ld=gold -Wl,--icf=safe")
    endif()
endif()
