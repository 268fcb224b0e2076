#pragma once

#include "acquisition/core/Marker.h"
#include "acquisition/sources/gpu/malivideo/Setup.h"

#include <thread>

namespace countertop::malivideo {

/// What has happened on the socket.
struct Traffic {
    std::uint64_t bytes = 0;
    bool isConnected = false;
    bool hasBeenConnected = false;
    std::vector<Marker> markers;
};

/// Stays connected to whichever engine is there, and drains its socket on a thread of its own, so that the program that
/// plays the video never waits for a tick.
class EngineLink {
public:
    /// `request` is sent on every connection.
    EngineLink(std::shared_ptr<const Setup> setup, std::string request);
    EngineLink(const EngineLink&) = delete;
    EngineLink& operator=(const EngineLink&) = delete;
    ~EngineLink() { stop(); }

    const std::string& request() const { return m_request; }
    /// Since the call before.
    Traffic take();
    /// Tells the engine to stop, and hangs up.
    void stop();

private:
    void run();
    void listen();
    void connect();
    void serve(short events);
    void send();
    bool receive();
    void takeLeave();
    void setSocket(FileDescriptor socket);
    void keep(std::string_view key, std::string_view bytes);
    void mark(const Phrase& text);

    const std::shared_ptr<const Setup> m_setup;
    const std::string m_request;
    const FileDescriptor m_stopSignal;
    std::mutex m_mutex;
    Traffic m_traffic;

    // The thread's own.
    FileDescriptor m_announcements;
    FileDescriptor m_socket;
    std::string m_unsent;
    std::string m_buffer;

    std::thread m_thread;
};

} // namespace countertop::malivideo
