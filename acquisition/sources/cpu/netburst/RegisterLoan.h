#pragma once

#include "acquisition/sources/cpu/netburst/MsrDevice.h"
#include "acquisition/sources/cpu/netburst/Seating.h"

#include <mutex>

namespace countertop::netburst {

/// Registers that this process has programmed and must give back as it found them, also if it crashes. The kernel does
/// not know of the loan and may take any of them meanwhile; such a one is left to it.
///
/// There is at most one loan out, because an old collector and its successor live side by side during a rescan. Hold
/// mutex() for everything here, destruction included.
class RegisterLoan {
public:
    struct Register {
        const MsrDevice* device = nullptr;
        Address address{};
        std::uint64_t ours = 0;
        std::uint64_t saved = 0;
    };

    /// One event on one core.
    struct Station {
        std::size_t setup = 0;
        Register control;
        Register count;
    };

    static std::mutex& mutex();

    /// What others use on any core.
    static BusyRegisters busyRegisters(std::span<const MsrDevice> devices);

    /// Starts `setups`, after ending the loan of an earlier `generation`. It writes nothing unless all have a seat.
    static std::variant<std::unique_ptr<RegisterLoan>, Problem>
    take(std::span<const MsrDevice> devices, std::span<const EventSetup> setups, int generation);

    explicit RegisterLoan(int generation);
    RegisterLoan(const RegisterLoan&) = delete;
    RegisterLoan& operator=(const RegisterLoan&) = delete;
    ~RegisterLoan();

    std::span<const Station> stations() const { return m_stations; }

    /// Whether every register still holds what was written to it.
    bool isIntact() const;

private:
    void plan(const MsrDevice& device, std::size_t index, const EventSetup& setup, Seat seat);
    bool save();
    bool start() const;
    void restore() const;
    void end();
    bool holds(const MsrDevice& device, int counter) const;

    int m_generation;
    std::vector<Station> m_stations;
    std::vector<Register> m_selectors; ///< ESCRs, and the registers of replay tagging.
};

} // namespace countertop::netburst
