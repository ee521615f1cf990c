#pragma once

// Most of what is hashed is a few bytes long, and then the call costs more than the hash.
#define XXH_INLINE_ALL
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <xxhash.h>

namespace simcore {

/// A 64-bit hash that is the same in every run. Hashes are stored in files, so the method must not change.
class Hasher {
public:
    Hasher& addBytes(const void* data, std::size_t size) {
        value_ = XXH3_64bits_withSeed(data, size, value_);
        return *this;
    }
    Hasher& add(std::string_view text) { return addBytes(text.data(), text.size()); }

    /// `T` must have no padding.
    template <class T>
        requires(std::is_trivially_copyable_v<T> && !std::is_convertible_v<T, std::string_view>)
    Hasher& add(const T& plain) {
        return addBytes(&plain, sizeof plain);
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return Hasher().add(text).value(); }
};

/// Can be searched with a `string_view`.
template <class T>
using TextMap = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

}  // namespace simcore
