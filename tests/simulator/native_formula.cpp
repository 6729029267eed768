#include "tests/simulator/native_formula.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <sstream>

#include "tests/simulator/project.h"

namespace facewire::simulator {
namespace {

constexpr const char* kKeyOrder =
    "EyeLookOutRight EyeLookInRight EyeLookUpRight EyeLookDownRight EyeLookOutLeft EyeLookInLeft "
    "EyeLookUpLeft EyeLookDownLeft EyeClosedRight EyeClosedLeft EyeDilationRight EyeDilationLeft "
    "EyeConstrictRight EyeConstrictLeft EyeSquintRight EyeSquintLeft EyeWideRight EyeWideLeft "
    "BrowPinchRight BrowPinchLeft BrowLowererRight BrowLowererLeft BrowInnerUpRight "
    "BrowInnerUpLeft BrowOuterUpRight BrowOuterUpLeft NasalDilationRight NasalDilationLeft "
    "NasalConstrictRight NasalConstrictLeft CheekSquintRight CheekSquintLeft CheekPuffRight "
    "CheekPuffLeft CheekSuckRight CheekSuckLeft JawOpen JawRight JawLeft JawForward JawBackward "
    "JawClench JawMandibleRaise MouthClosed LipSuckUpperRight LipSuckUpperLeft LipSuckLowerRight "
    "LipSuckLowerLeft LipSuckCornerRight LipSuckCornerLeft LipFunnelUpperRight LipFunnelUpperLeft "
    "LipFunnelLowerRight LipFunnelLowerLeft LipPuckerUpperRight LipPuckerUpperLeft "
    "LipPuckerLowerRight LipPuckerLowerLeft MouthUpperUpRight MouthUpperUpLeft "
    "MouthUpperDeepenRight MouthUpperDeepenLeft NoseSneerRight NoseSneerLeft MouthLowerDownRight "
    "MouthLowerDownLeft MouthUpperRight MouthUpperLeft MouthLowerRight MouthLowerLeft "
    "MouthCornerPullRight MouthCornerPullLeft MouthCornerSlantRight MouthCornerSlantLeft "
    "MouthFrownRight MouthFrownLeft MouthStretchRight MouthStretchLeft MouthDimpleRight "
    "MouthDimpleLeft MouthRaiserUpper MouthRaiserLower MouthPressRight MouthPressLeft "
    "MouthTightenerRight MouthTightenerLeft TongueOut TongueUp TongueDown TongueRight TongueLeft "
    "TongueRoll TongueBendDown TongueCurlUp TongueSquish TongueFlat TongueTwistRight "
    "TongueTwistLeft SoftPalateClose ThroatSwallow NeckFlexRight NeckFlexLeft ";

std::vector<std::string> tokensOf(const std::string& text) {
    std::vector<std::string> tokens;
    bool isInWord = false;
    for (const char letter : text) {
        const bool isOfWord = std::isalnum(static_cast<unsigned char>(letter)) || letter == '.';
        if (isOfWord && isInWord) {
            tokens.back() += letter;
        } else if (letter != ' ') {
            tokens.emplace_back(1, letter);
        }
        isInWord = isOfWord;
    }
    return tokens;
}

float resultOf(const std::string& does, float left, float right) {
    switch (does.back()) {
        case '+':
            return left + right;
        case '-':
            return left - right;
        case '*':
            return left * right;
        case '/':
            return left / right;
        default:
            return does == "min" ? std::min(left, right) : std::max(left, right);
    }
}

}  // namespace

std::size_t trackingKeyNamed(const std::string& name) {
    std::istringstream names(kKeyOrder);
    std::size_t index = 0;
    for (std::string known; names >> known; ++index) {
        if (known == name) {
            return index;
        }
    }
    throw Fault("There is no tracking key " + name);
}

Formula::Formula(const std::string& text) : tokens_(tokensOf(text)) {
    readSum();
    if (next_ != tokens_.size() || text.size() > 1024 || tokens_.size() > 256) {
        throw Fault("VRChat would drop " + text);
    }
}

float Formula::valueFor(const TrackingKeys& keys) const {
    std::array<float, 256> stack{};
    std::size_t size = 0;
    for (const Instruction& step : program_) {
        if (step.does == "key" || step.does == "number") {
            stack[size++] = step.does == "key" ? keys[step.key] : step.number;
        } else if (step.does == "abs") {
            stack[size - 1] = std::abs(stack[size - 1]);
        } else if (step.does == "clamp") {
            size -= 2;
            stack[size - 1] = std::clamp(stack[size - 1], stack[size], stack[size + 1]);
        } else {
            --size;
            stack[size - 1] = resultOf(step.does, stack[size - 1], stack[size]);
        }
    }
    if (!std::isfinite(stack[0])) {
        throw Fault("A formula divides by 0");
    }
    return stack[0];
}

std::size_t Formula::operations() const {
    return program_.size() - std::ranges::count(program_, "number", &Instruction::does);
}

void Formula::readSum() {
    for (readProduct(); skip("+") || skip("-");) {
        const std::string sign = tokens_[next_ - 1];
        readProduct();
        program_.push_back({sign});
    }
}

void Formula::readProduct() {
    for (readTerm(); skip("*") || skip("/");) {
        const std::string sign = tokens_[next_ - 1];
        readTerm();
        program_.push_back({sign});
    }
}

void Formula::readTerm() {
    static const std::map<std::string, int> kArguments{
        {"abs", 1}, {"min", 2}, {"max", 2}, {"clamp", 3}};
    const std::string token = next_ < tokens_.size() ? tokens_[next_++] : "at the end";
    if (token == "(") {
        readSum();
        expect(")");
    } else if (kArguments.contains(token)) {
        for (int argument = 0; argument < kArguments.at(token); ++argument) {
            expect(argument == 0 ? "(" : ",");
            readSum();
        }
        expect(")");
        program_.push_back({token});
    } else if (token.find_first_not_of("0123456789.") == std::string::npos) {
        float number = 0;
        std::istringstream(token) >> number;
        program_.push_back({"number", 0, number});
    } else {
        program_.push_back({"key", trackingKeyNamed(token)});
    }
}

bool Formula::skip(const std::string& token) {
    const bool isNext = next_ < tokens_.size() && tokens_[next_] == token;
    next_ += isNext ? 1 : 0;
    return isNext;
}

void Formula::expect(const std::string& token) {
    if (!skip(token)) {
        throw Fault("A formula lacks a " + token);
    }
}

}  // namespace facewire::simulator
