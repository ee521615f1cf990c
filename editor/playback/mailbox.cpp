#include "editor/playback/mailbox.h"

namespace bulkhead {

Mailbox::Mailbox(QObject* parent) : QObject(parent) {
    connect(this, &Mailbox::posted, this, &Mailbox::deliverOne, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> letter) {
    const std::scoped_lock lock(mutex_);
    letters_.push_back(std::move(letter));
    emit posted();
}

void Mailbox::deliverOne() {
    std::unique_lock lock(mutex_);
    const std::function<void()> letter = std::move(letters_.front());
    letters_.pop_front();
    lock.unlock();
    letter();
}

}  // namespace bulkhead
