#include "ui/images/images.h"

#include <QBuffer>

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/base/user_error.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// Each is 2 by 2: red and a clear green, above blue and white.
const std::vector<std::uint32_t> kFourTexels{0xffff0000, 0x0000ff00, 0xff0000ff, 0xffffffff};

std::string tgaHeader(char type, int side) {
    const std::string length{static_cast<char>(side & 255), static_cast<char>(side >> 8)};
    return "\0\0"s + type + std::string(9, '\0') + length + length + "\x20\x08";
}

// Rows from the bottom, of blue, green, red and alpha.
const std::string kTgaTexels = "\xff\0\0\xff\xff\xff\xff\xff\0\0\xff\xff\0\xff\0\0"s;
const std::string kPlainTga = tgaHeader(2, 2) + kTgaTexels;
const std::string kPackedTga = tgaHeader(10, 2) + '\x03' + kTgaTexels;

// Its layers are 300 bytes, and one channel follows the other.
const std::string kPsd = "8BPS\0\1\0\0\0\0\0\0\0\4\0\0\0\2\0\0\0\2\0\x08\0\3"s +
                         "\0\0\0\0\0\0\0\0\0\0\1\x2c"s + std::string(300, 'L') + "\0\0"s +
                         "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\0\xff\xff"s;

picture::Image imageOfBytes(const std::string& bytes, int longestSide = 2048) {
    return ui::readImage({.name = "skin", .bytes = std::make_shared<std::string>(bytes)},
                         longestSide);
}

std::string refusalOfBytes(const std::string& bytes) {
    try {
        imageOfBytes(bytes);
        return "";
    } catch (const UserError& error) {
        return error.cause();
    }
}

std::string asPng(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG", 89);  // The quickest to write.
    return png.data().toStdString();
}

TEST(Images, TgaAndPsdAreReadUprightWithTheirAlpha) {
    const TempDir folder;
    for (const std::string& bytes : {kPlainTga, kPackedTga, kPsd}) {
        EXPECT_EQ(imageOfBytes(bytes).pixels, kFourTexels);
        EXPECT_EQ(ui::readImage({"skin", folder.write("肌.png", bytes)}, 64).pixels, kFourTexels);
    }
}

TEST(Images, ScalingKeepsTheColourOfWhatIsClear) {
    QImage image(12, 12, QImage::Format_ARGB32);
    image.fill(0x00204060U);
    EXPECT_THAT(imageOfBytes(asPng(image), 1).pixels, ElementsAre(0x00204060U));
}

TEST(Images, ALargeOneIsScaledDownAndOnePastTheLimitIsRefused) {
    QImage image(8192, 8192, QImage::Format_Mono);
    image.setColorTable({0xff204060, 0xffffffff});
    image.fill(0);
    const picture::Image small = imageOfBytes(asPng(image), 64);
    EXPECT_EQ(small, (picture::Image{64, 64, std::vector<std::uint32_t>(64 * 64, 0xff204060)}));
    EXPECT_THAT(refusalOfBytes(tgaHeader(2, 8193)), HasSubstr("the limit is 8192 by 8192"));
}

TEST(Images, ADamagedOneIsRefusedOrStillAnImage) {
    for (const std::string& bytes : {kPackedTga, kPsd}) {
        EXPECT_THAT(refusalOfBytes(bytes.substr(0, bytes.size() - 5)), HasSubstr("is damaged"));
    }
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::string bytes = std::array{kPlainTga, kPackedTga, kPsd}.at(round % 3);
        bytes.at(random.next() % 34) = static_cast<char>(random.next() % 4);
        EXPECT_THAT(refusalOfBytes(bytes), testing::AnyOf("", HasSubstr("The texture \"skin\"")));
    }
}

}  // namespace
}  // namespace facewire::test
