#pragma once

// What the parts of baize._core share.
//
// Arrays cross by Python's buffer protocol, and never by pybind11/numpy.h. That header reads NumPy's own structs, and
// before pybind11 2.12 it misreads those of NumPy 2 without a word.

#include <baize/sdk.h>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <numbers>

namespace baize::sdk {

namespace py = pybind11;

/// The numbers of a flat, contiguous buffer of doubles. They last as long as `buffer` does.
inline std::span<double> doublesIn(const py::buffer_info &buffer)
{
    const bool isPacked = buffer.ndim == 1 && (buffer.size < 2 || buffer.strides.front() == sizeof(double));
    if (!isPacked || buffer.format != py::format_descriptor<double>::format())
        throw py::type_error("expected a flat, contiguous array of float64");
    return {static_cast<double *>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

/// From speed, direction, elevation, side and height, with the angles in degrees.
inline Stroke strokeFrom(std::span<const double> row, Cue cue)
{
    constexpr double degree = std::numbers::pi / 180;
    return {row[0], row[1] * degree, row[2] * degree, row[3], row[4], cue};
}

inline Cue cueOf(const Shot &shot)
{
    return shot.engineShot().strike.value_or(Strike()).stroke.cue;
}

// A file's name comes as bytes, which os.fsencode() has made.
template <class Type> void save(const Type &object, const std::string &file)
{
    object.save(file);
}

void bindBatches(py::module_ module);
void bindMatches(py::module_ module);
void bindModels(py::module_ module);
void bindMotion(py::module_ module);

} // namespace baize::sdk
