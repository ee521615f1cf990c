#pragma once

#include <QRgb>

namespace bulkhead {

// Okabe and Ito's colours, which stay apart with each kind of colour blindness.
inline constexpr QRgb orange = 0xe69f00;
inline constexpr QRgb sky = 0x56b4e9;
inline constexpr QRgb green = 0x009e73;
inline constexpr QRgb yellow = 0xf0e442;
inline constexpr QRgb blue = 0x0072b2;
inline constexpr QRgb vermilion = 0xd55e00;
inline constexpr QRgb purple = 0xcc79a7;

}  // namespace bulkhead
