#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <mutex>

namespace bulkhead {

/// Takes work from any thread, and does it in order on its own thread. Qt's queued calls would do, but they
/// hand over what the work has captured under a lock that the thread sanitizer cannot see.
class Mailbox : public QObject {
    Q_OBJECT

public:
    explicit Mailbox(QObject* parent = nullptr);

    void post(std::function<void()> letter);

signals:
    void posted();

private:
    void deliverOne();

    std::mutex mutex_;
    std::deque<std::function<void()>> letters_;
};

}  // namespace bulkhead
