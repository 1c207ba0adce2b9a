#pragma once

#include "core/error.h"
#include "server_limits.h"
#include "site.h"

#include <memory>

namespace baize::server {

/// A running server: a port that carries HTTP and the WebSocket, with a Hall behind it, on threads of their own.
class Listener {
public:
    struct Setup {
        QString folder;
        std::string address = "127.0.0.1";
        std::uint16_t port = online::usualPort; ///< zero for any that is free
        std::string certificate = {};           ///< a PEM file; empty for no TLS
        std::string key = {};
        OriginPolicy origins = {};
        Capacity capacity = {};
        std::function<void(const std::string &)> log = [](const std::string &) {};
    };

    /// It is listening when this returns. Throws a Failure.
    explicit Listener(Setup setup);
    /// Answers the requests that are under way, closes each connection, and stops.
    ~Listener();
    Listener(const Listener &) = delete;
    Listener &operator=(const Listener &) = delete;

    [[nodiscard]] std::uint16_t port() const;

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace baize::server
