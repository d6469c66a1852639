// Reads what an owner's browser sends, in a form or in a query.
import type { Request } from "express";
import { z } from "zod";
import { OperatorError } from "../../config/operator-error.ts";
import { OWNER_LIMITS } from "../limits.ts";

/** A form's number, such as a row's. */
export const wholeNumber = z
  .string()
  .regex(/^\d{1,10}$/)
  .transform(Number);
/** No database takes a NUL. */
export const formText = z.string().regex(/^[^\0]*$/);

/** Throws an `OperatorError` if the fields do not have this shape. */
export function fieldsOf<Shape extends z.ZodRawShape>(
  given: unknown,
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  const { data } = z.object(shape).safeParse(given);
  if (!data) throw new OperatorError("That request cannot be read. Go back, reload the page and try again.");
  return data;
}

export function nameIn(given: unknown): string {
  return fieldsOf(given, { name: formText }).name;
}

/** Pages are counted from 1. */
export function pageOf({ query }: Request): { page: number; skip: number; most: number } {
  const page = Math.max(1, fieldsOf(query, { page: wholeNumber.default(1) }).page);
  return { page, skip: (page - 1) * OWNER_LIMITS.pageRows, most: OWNER_LIMITS.pageRows };
}
