#pragma once

#include "hall.h"
#include "site.h"

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>

// Only listener.cpp includes this, since it takes so long to compile.
namespace baize::server {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

/// What every connection needs of its server.
struct Front {
    Hall &hall;
    const OriginPolicy &origins;
    const std::function<void(const std::string &)> &log;
};

/// One connection, from its HTTP request to the end of its WebSocket. It lasts as long as it is waiting for anything.
template <class Stream> class Channel : public Peer, public std::enable_shared_from_this<Channel<Stream>> {
public:
    /// `ticket` is held for as long as the connection is.
    template <class... Arguments>
    Channel(Front front, std::string address, std::shared_ptr<void> ticket, Arguments &&...arguments)
        : m_front(front)
        , m_address(std::move(address))
        , m_ticket(std::move(ticket))
        , m_socket(std::forward<Arguments>(arguments)...)
    {
    }

    void start()
    {
        beast::get_lowest_layer(m_socket).expires_after(openingTime);
        if constexpr (std::is_same_v<Stream, beast::tcp_stream>)
            readRequest({});
        else
            m_socket.next_layer().async_handshake(boost::asio::ssl::stream_base::server, then(&Channel::readRequest));
    }

    void sendText(Text text) override
    {
        constexpr std::size_t longestQueue = 1000; // messages: only a client that asks and never reads has so many

        if (m_isClosing)
            return;
        if (m_queue.size() == longestQueue) {
            abort();
            return;
        }
        m_backlog += text->size();
        m_queue.push_back(std::move(text));
        if (m_queue.size() == 1)
            writeNext();
    }

    void close() override
    {
        if (std::exchange(m_isClosing, true))
            return;
        m_closedAt = std::chrono::steady_clock::now();
        if (m_queue.empty())
            writeNext();
    }

    [[nodiscard]] std::size_t backlog() const override { return m_backlog; }

private:
    using Step = void (Channel::*)(beast::error_code);

    /// Every handler has this one type, which saves much of the time and the code that Beast's templates take.
    struct Handler {
        std::shared_ptr<Channel> channel;
        Step step;

        void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const { ((*channel).*step)(error); }
    };

    [[nodiscard]] Handler then(Step step) { return {this->shared_from_this(), step}; }

    [[nodiscard]] std::string_view header(const char *name) const
    {
        const auto value = m_request->get()[name];
        return {value.data(), value.size()};
    }

    void abort()
    {
        m_isClosing = true;
        beast::get_lowest_layer(m_socket).close();
    }

    void readRequest(beast::error_code error)
    {
        constexpr std::uint32_t largestHeader = 8192; // bytes, as in nginx

        if (error)
            return;
        m_request = std::make_unique<http::request_parser<http::empty_body>>();
        m_request->header_limit(largestHeader);
        http::async_read(m_socket.next_layer(), m_buffer, *m_request, then(&Channel::answerRequest));
    }

    void answerRequest(beast::error_code error)
    {
        if (error) {
            if (error != http::error::end_of_stream && error != beast::error::timeout)
                respond({error == http::error::header_limit ? 431U : 400U, "text/plain", "That is no request.\n"});
            return;
        }
        const auto &request = m_request->get();
        const std::string_view target(request.target().data(), request.target().size());
        const std::string_view path = target.substr(0, target.find('?'));
        if (request.method() != http::verb::get && request.method() != http::verb::head) {
            respond({405, "text/plain", "This server takes only GET and HEAD.\n"});
        } else if (path != "/ws" || !websocket::is_upgrade(request)) {
            respond(pageAt(path, m_front.hall.isHealthy()), request.method() == http::verb::get);
        } else if (!m_front.origins.allows(header("Origin"), header("Host"))) {
            m_front.log("refused code=origin");
            respond({403, "text/plain", "Pages from that origin may not use this server. See --origin.\n"});
        } else {
            upgrade();
        }
    }

    void respond(Page page, bool hasBody = true)
    {
        m_response = std::make_unique<http::response<http::string_body>>();
        m_response->result(page.status);
        m_response->set(http::field::content_type, page.type);
        for (const auto &[name, value] : securityHeaders())
            m_response->set(name, value);
        m_response->keep_alive(false);
        m_response->content_length(page.body.size());
        if (hasBody)
            m_response->body() = std::move(page.body);
        http::async_write(m_socket.next_layer(), *m_response, then(&Channel::finish));
    }

    void finish(beast::error_code) {}

    void upgrade()
    {
        constexpr std::size_t frameSize = 8192; // bytes: a client on a slow link hears from the server that often

        m_address = countedAddress(m_address, header("X-Forwarded-For"));
        beast::get_lowest_layer(m_socket).expires_never();
        m_socket.set_option(websocket::stream_base::timeout{openingTime, idleTime, true});
        m_socket.set_option(websocket::stream_base::decorator(
            [](websocket::response_type &response) { response.set(http::field::server, "Baize"); }));
        m_socket.read_message_max(online::largestRequest);
        m_socket.write_buffer_bytes(frameSize);
        m_socket.text(true);
        m_socket.async_accept(m_request->get(), then(&Channel::enter));
    }

    void enter(beast::error_code error)
    {
        m_request.reset();
        if (error)
            return;
        m_front.hall.admit(this->shared_from_this(), m_address);
        readNext();
    }

    void readNext()
    {
        m_buffer.clear();
        m_socket.async_read(m_buffer, then(&Channel::takeMessage));
    }

    void takeMessage(beast::error_code error)
    {
        // A client that is being closed may go on talking, and never read what it was sent.
        if (error || (m_isClosing && std::chrono::steady_clock::now() - m_closedAt > openingTime)) {
            if (error == websocket::error::message_too_big)
                m_front.log("refused code=too_big");
            abort();
            m_front.hall.leave(*this);
            return;
        }
        if (!m_isClosing)
            m_front.hall.receive(*this, beast::buffers_to_string(m_buffer.data()));
        readNext();
    }

    void writeNext()
    {
        if (!m_queue.empty())
            m_socket.async_write(boost::asio::buffer(*m_queue.front()), then(&Channel::wrote));
        else if (!m_isClosing)
            m_front.hall.drained(*this);
        else if (m_socket.is_open())
            m_socket.async_close(websocket::close_code::normal, then(&Channel::finish));
    }

    void wrote(beast::error_code error)
    {
        if (error) {
            abort();
            return;
        }
        m_backlog -= m_queue.front()->size();
        m_queue.pop_front();
        writeNext();
    }

    Front m_front;
    std::string m_address;
    std::shared_ptr<void> m_ticket;
    websocket::stream<Stream, false> m_socket;
    beast::flat_buffer m_buffer;
    std::unique_ptr<http::request_parser<http::empty_body>> m_request;
    std::unique_ptr<http::response<http::string_body>> m_response;
    std::deque<Text> m_queue;
    std::size_t m_backlog = 0;
    bool m_isClosing = false;
    std::chrono::steady_clock::time_point m_closedAt;
};

} // namespace baize::server
