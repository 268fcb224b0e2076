#pragma once

#include "acquisition/sources/cpu/stacks/UnwoundProcessor.h"

#include <elfutils/libdw.h>

#include <optional>
#include <span>
#include <vector>

namespace countertop {

/// The bytes of a stack that a sample has copied.
struct StackCopy {
    std::uint64_t address = 0;
    std::span<const std::byte> bytes;

    std::optional<std::uint64_t> wordAt(std::uint64_t place) const;
};

/// How the registers at one address lead to those of the caller. libdw finds it in a file's tables once, and it then
/// serves every process that runs the file; libdw's own unwinder would read the file anew for each.
class UnwindRule {
public:
    enum class Outcome : std::uint8_t { Caller, Outermost, Failed };

    /// Nothing if the tables, which may be null, do not cover it.
    static std::optional<UnwindRule> at(Dwarf_CFI* tables, std::uint64_t address);
    /// For code without tables, as a JIT's.
    static const UnwindRule& byFramePointer();
    /// For the stubs by which Python names its functions, which keep a frame pointer only from version 3.13.
    static const UnwindRule& ofPythonStub(bool keepsFramePointer);

    Outcome apply(UnwoundProcessor::Registers& registers, const StackCopy& stack) const;
    /// Then the caller was interrupted at its address, and has made no call before it.
    bool isOfSignal() const { return m_isOfSignal; }

private:
    using Expression = std::vector<Dwarf_Op>;

    struct Saved {
        std::size_t number = 0;
        Expression place;
    };

    Expression m_frameAddress;
    std::vector<Saved> m_saved;
    std::optional<std::size_t> m_returnRegister; ///< None in the outermost frame.
    bool m_isOfSignal = false;
};

} // namespace countertop
