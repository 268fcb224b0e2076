#include "acquisition/sources/cpu/stacks/UnwindRule.h"

#include <dwarf.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

namespace countertop {

namespace {

Dwarf_Op operation(std::uint8_t atom, Dwarf_Word number = 0, Dwarf_Word second = 0)
{
    return {atom, number, second, 0};
}

std::vector<Dwarf_Op> belowFrame(Dwarf_Word bytes)
{
    return {operation(DW_OP_call_frame_cfa), operation(DW_OP_plus_uconst, -bytes)};
}

/// The operations that compilers and linkers put into unwinding tables.
class ExpressionMachine {
public:
    ExpressionMachine(const UnwoundProcessor::Registers& registers, const StackCopy& stack)
        : m_registers(registers)
        , m_stack(stack)
    {
    }

    std::optional<std::uint64_t> valueOf(std::span<const Dwarf_Op> expression, std::uint64_t frameAddress)
    {
        m_frameAddress = frameAddress;
        m_count = 0;
        return std::ranges::all_of(expression, [this](const Dwarf_Op& one) { return execute(one); }) ? pop()
                                                                                                     : std::nullopt;
    }

private:
    bool push(std::optional<std::uint64_t> value)
    {
        if (!value || m_count == m_values.size())
            return false;
        m_values.at(m_count++) = *value;
        return true;
    }

    std::optional<std::uint64_t> pop() { return m_count > 0 ? std::optional(m_values.at(--m_count)) : std::nullopt; }

    bool pushRegister(std::uint64_t number, std::uint64_t offset)
    {
        return number < m_registers.size() && push(m_registers.at(number) + offset);
    }

    bool execute(const Dwarf_Op& one)
    {
        if (one.atom >= DW_OP_lit0 && one.atom <= DW_OP_lit31)
            return push(one.atom - DW_OP_lit0);
        if (one.atom >= DW_OP_breg0 && one.atom <= DW_OP_breg31)
            return pushRegister(one.atom - DW_OP_breg0, one.number);
        if (one.atom >= DW_OP_const1u && one.atom <= DW_OP_consts)
            return push(one.number);
        if (one.atom == DW_OP_bregx || one.atom == DW_OP_regx)
            return pushRegister(one.number, one.atom == DW_OP_bregx ? one.number2 : 0);
        if (one.atom == DW_OP_call_frame_cfa)
            return push(m_frameAddress);
        const std::optional<std::uint64_t> top = pop();
        if (!top)
            return false;
        if (one.atom == DW_OP_plus_uconst || one.atom == DW_OP_stack_value)
            return push(*top + (one.atom == DW_OP_plus_uconst ? one.number : 0));
        if (one.atom == DW_OP_deref)
            return push(m_stack.wordAt(*top));
        const std::optional<std::uint64_t> below = pop();
        return below && push(combined(one.atom, *below, *top));
    }

    static std::optional<std::uint64_t> combined(std::uint8_t atom, std::uint64_t left, std::uint64_t right)
    {
        switch (atom) {
        case DW_OP_plus:
            return left + right;
        case DW_OP_minus:
            return left - right;
        case DW_OP_mul:
            return left * right;
        case DW_OP_and:
            return left & right;
        case DW_OP_shl:
            return left << right % 64;
        case DW_OP_ge:
            return static_cast<std::int64_t>(left) >= static_cast<std::int64_t>(right) ? 1 : 0;
        default:
            return std::nullopt;
        }
    }

    const UnwoundProcessor::Registers& m_registers;
    const StackCopy& m_stack;
    std::uint64_t m_frameAddress = 0;
    std::array<std::uint64_t, 8> m_values{};
    std::size_t m_count = 0;
};

} // namespace

std::optional<std::uint64_t> StackCopy::wordAt(std::uint64_t place) const
{
    std::uint64_t word = 0;
    if (place - address >= bytes.size() || bytes.size() - (place - address) < sizeof word)
        return std::nullopt;
    std::memcpy(&word, &bytes[place - address], sizeof word);
    return word;
}

std::optional<UnwindRule> UnwindRule::at(Dwarf_CFI* tables, std::uint64_t address)
{
    Dwarf_Frame* found = nullptr;
    if (tables == nullptr || ::dwarf_cfi_addrframe(tables, address, &found) != 0)
        return std::nullopt;
    const std::unique_ptr<Dwarf_Frame, void (*)(void*)> frame(found, &std::free);
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    UnwindRule rule;
    const int returnRegister = ::dwarf_frame_info(found, nullptr, nullptr, &rule.m_isOfSignal);
    if (::dwarf_frame_cfa(found, &operations, &count) != 0)
        return std::nullopt;
    rule.m_frameAddress.assign(operations, operations + count);
    for (int number = 0; std::cmp_less_equal(number, UnwoundProcessor::programCounter); ++number) {
        std::array<Dwarf_Op, 3> room{};
        if (::dwarf_frame_register(found, number, room.data(), &operations, &count) != 0)
            return std::nullopt;
        if (count > 0 && std::cmp_not_equal(number, UnwoundProcessor::stackPointer))
            rule.m_saved.push_back({static_cast<std::size_t>(number), {operations, operations + count}});
        // Without operations, null stands for a value that stays, and anything else for none.
        if (number == returnRegister && (count > 0 || operations == nullptr))
            rule.m_returnRegister = number;
    }
    return rule;
}

const UnwindRule& UnwindRule::byFramePointer()
{
    static const UnwindRule rule = [] {
        UnwindRule made = ofPythonStub(true);
        made.m_frameAddress = {operation(DW_OP_bregx, UnwoundProcessor::framePointer, 16)};
        return made;
    }();
    return rule;
}

const UnwindRule& UnwindRule::ofPythonStub(bool keepsFramePointer)
{
    static const std::array rules = [] {
        std::array<UnwindRule, 2> made;
        for (UnwindRule& rule : made) {
            rule.m_frameAddress = {operation(DW_OP_bregx, UnwoundProcessor::stackPointer, 16)};
            rule.m_saved = {{UnwoundProcessor::programCounter, belowFrame(8)}};
            rule.m_returnRegister = UnwoundProcessor::programCounter;
        }
        made[1].m_saved.push_back({UnwoundProcessor::framePointer, belowFrame(16)});
        return made;
    }();
    return rules.at(keepsFramePointer ? 1 : 0);
}

UnwindRule::Outcome UnwindRule::apply(UnwoundProcessor::Registers& registers, const StackCopy& stack) const
{
    if (!m_returnRegister)
        return Outcome::Outermost;
    const UnwoundProcessor::Registers before = registers;
    ExpressionMachine machine(before, stack);
    const std::optional<std::uint64_t> frameAddress = machine.valueOf(m_frameAddress, 0);
    if (!frameAddress)
        return Outcome::Failed;
    for (const auto& [number, place] : m_saved) {
        std::optional<std::uint64_t> value = machine.valueOf(place, *frameAddress);
        if (value && place.back().atom != DW_OP_stack_value && place.back().atom != DW_OP_regx)
            value = stack.wordAt(*value);
        if (!value && number == m_returnRegister)
            return Outcome::Failed;
        // In an epilogue, the tables still name the places of registers that have been restored.
        registers.at(number) = value.value_or(before.at(number));
    }
    registers[UnwoundProcessor::stackPointer] = *frameAddress;
    registers[UnwoundProcessor::programCounter] = registers.at(*m_returnRegister) & UnwoundProcessor::addressMask;

    const auto progressOf = [](const UnwoundProcessor::Registers& all) {
        return std::pair(all[UnwoundProcessor::stackPointer], all[UnwoundProcessor::programCounter]);
    };
    if ((*frameAddress < before[UnwoundProcessor::stackPointer] && !m_isOfSignal) ||
        progressOf(registers) == progressOf(before))
        return Outcome::Failed;
    return registers[UnwoundProcessor::programCounter] == 0 ? Outcome::Outermost : Outcome::Caller;
}

} // namespace countertop
