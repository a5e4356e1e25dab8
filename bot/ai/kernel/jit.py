"""How the kernel is compiled, and the machine instructions that numba does not offer by itself."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, cast

from llvmlite import ir

from bot.ai.cache import cache_folder
from bot.ai.kernel.layout import WIDTH

# Untyped on purpose: numba's annotations leave out most of its extension interface.
numba: Any = import_module("numba")
extending: Any = import_module("numba.extending")
cgutils: Any = import_module("numba.core.cgutils")
types = numba.types

F = TypeVar("F", bound=Callable[..., Any])
# A numpy array, and a row of `WIDTH` floats held in vector registers.
Array: TypeAlias = Any
Vector: TypeAlias = Any
# Rows of weights that are indexed like an array: the first row, then the size of each axis.
Block: TypeAlias = tuple[int, ...]
# Without numba's runtime nothing can be allocated, and no time goes on counting references.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """Like `inner`, for a function so hot that the call itself would show."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(function: F) -> F:
    """Compile a function for Python to call. It runs without the GIL, and is cached on disk."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        return cast(F, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual


class _VectorType(types.Type):  # type: ignore[misc, name-defined]
    pass


VECTOR = _VectorType("Vector")
_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_FLOATS, None)
extending.register_model(_VectorType)(lambda manager, kind: extending.models.PrimitiveModel(manager, kind, _FLOATS))


def instruction(signature: Any, emit: Callable[..., Any]) -> Callable[..., Any]:
    """A function for compiled code, whose body is the LLVM code that `emit(builder, *arguments)` writes."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        return emit(builder, *arguments)

    def typed(*given: Any) -> Any:
        """numba cannot cast a record's own array to a plain one, so that keeps its type."""
        pairs = zip(given, signature.args, strict=True)
        kinds = [kind if isinstance(kind, types.NestedArray) else wanted for kind, wanted in pairs]
        return signature.return_type(*kinds), generate

    typers = {
        1: lambda typing, a: typed(a),
        2: lambda typing, a, b: typed(a, b),
        3: lambda typing, a, b, c: typed(a, b, c),
    }
    return cast(Callable[..., Any], extending.intrinsic(typers[len(signature.args)]))


def row_address(builder: Any, data: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(data, _FLOATS.as_pointer()), [index])


def where_positive(builder: Any, test: Any, values: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", test, _ZEROS), values, _ZEROS)


def _dot(builder: Any, left: Any, right: Any) -> Any:
    signature = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _FLOATS])
    total = cgutils.get_or_insert_function(builder.module, signature, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
    freely = ("reassoc", "contract")
    return builder.call(total, [ir.FloatType()(0), builder.fmul(left, right, flags=freely)], fastmath=freely)


def _add_scaled(builder: Any, total: Any, values: Any, factor: Any) -> Any:
    one = builder.insert_element(_ZEROS, factor, ir.IntType(32)(0))
    spread = builder.shuffle_vector(one, one, ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None))
    return builder.fadd(total, builder.fmul(values, spread, flags=("contract",)), flags=("contract",))


def _set_row(builder: Any, data: Any, index: Any, values: Any) -> Any:
    builder.store(values, row_address(builder, data, index), align=4)
    return values


def _positive_units(builder: Any, values: Any, first: Any) -> Any:
    signs = builder.bitcast(builder.fcmp_ordered(">", values, _ZEROS), ir.IntType(WIDTH))
    return builder.trunc(builder.lshr(signs, builder.zext(first, signs.type)), first.type)


def _type_at(typing: Any, block: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first, *shape = cgutils.unpack_tuple(builder, values[0])
        offset = first.type(0)
        for size, place, kind in zip(shape, cgutils.unpack_tuple(builder, values[1]), index, strict=True):
            offset = builder.add(builder.mul(offset, size), context.cast(builder, place, kind, types.int64))
        return builder.add(first, offset)

    return types.int64(block, index), generate


# The row at an index of a block. The strides come from the block's shape, and a wrong number of axes does not compile.
at: Callable[[Block, tuple[int, ...]], int] = extending.intrinsic(_type_at)
MATRIX = types.float32[:, ::1]
_COUNT = types.int64(types.int64)
count: Callable[[int], int] = instruction(_COUNT, lambda builder, bits: builder.ctpop(bits))
lowest: Callable[[int], int] = instruction(_COUNT, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
highest: Callable[[int], int] = instruction(_COUNT, lambda b, x: b.sub(x.type(63), b.ctlz(x, cgutils.false_bit)))
row = instruction(VECTOR(MATRIX, types.int64), lambda b, data, i: b.load(row_address(b, data, i), align=4))
add = instruction(VECTOR(VECTOR, VECTOR), lambda builder, left, right: builder.fadd(left, right))
add_scaled = instruction(VECTOR(VECTOR, VECTOR, types.float32), _add_scaled)
set_row = instruction(VECTOR(MATRIX, types.int64, VECTOR), _set_row)
# A mask of 64 units, from the one given.
positive_units: Callable[[Vector, int], int] = instruction(types.int64(VECTOR, types.int64), _positive_units)
relu = instruction(VECTOR(VECTOR), lambda builder, values: where_positive(builder, values, values))
dot: Callable[[Vector, Vector], float] = instruction(types.float32(VECTOR, VECTOR), _dot)
# Plain instructions compile much faster than numba's `min` and `max`.
_PICK = types.int64(types.int64, types.int64)
least: Callable[[int, int], int] = instruction(_PICK, lambda b, x, y: b.select(b.icmp_signed("<", x, y), x, y))
most: Callable[[int, int], int] = instruction(_PICK, lambda b, x, y: b.select(b.icmp_signed(">", x, y), x, y))
