# coding: ascii
a = (
b,
