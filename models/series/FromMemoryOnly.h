#pragma once

namespace countertop {

/// While one exists, its thread's Series::tally() and outline() give up at the first block that would have to be read
/// from a file. What they return is then incomplete, and must be thrown away.
class FromMemoryOnly {
public:
    FromMemoryOnly() { s_current = this; }
    FromMemoryOnly(const FromMemoryOnly&) = delete;
    FromMemoryOnly& operator=(const FromMemoryOnly&) = delete;
    ~FromMemoryOnly() { s_current = nullptr; }

    /// Null if this thread may read files.
    static FromMemoryOnly* current() { return s_current; }

    void giveUp() { m_hasGivenUp = true; }
    bool hasGivenUp() const { return m_hasGivenUp; }

private:
    static inline thread_local FromMemoryOnly* s_current = nullptr;

    bool m_hasGivenUp = false;
};

} // namespace countertop
